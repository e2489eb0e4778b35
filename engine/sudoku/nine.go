package sudoku

import (
	"context"
	"math"
	"unsafe"

	"backtrack/engine"
	"backtrack/engine/sudoku/internal/nine"
)

// nineCells views a 9×9 grid as package nine does, which cannot import Digit.
func nineCells(g Grid) *[nine.Cells]uint8 {
	return (*[nine.Cells]uint8)(unsafe.Pointer((*[nine.Cells]Digit)(g)))
}

// nineTask returns the task of finding up to limit solutions.
func nineTask(p Puzzle, allowed []Mask, limit int64) nine.Task {
	task := nine.Task{Givens: nineCells(p.Givens), Limit: limit}
	if allowed != nil {
		task.Allowed = (*[nine.Cells]uint32)(unsafe.Pointer((*[nine.Cells]Mask)(allowed)))
	}
	return task
}

// nineResults lets a task's results share one allocation.
type nineResults struct {
	solution [nine.Cells]Digit
	verdict  engine.Verdict
	count    int64
}

// findNine is [find] for a plain 9×9.
func findNine(ctx context.Context, p Puzzle, allowed []Mask, limit int64, first *Grid) (int64, error) {
	task := nineTask(p, allowed, limit)
	results := new(nineResults)
	task.Count, task.Verdict = &results.count, &results.verdict
	if first != nil {
		task.First = nineCells(results.solution[:])
	}
	if err := nine.Run(ctx, &task); err != nil {
		return results.count, err
	}
	if results.verdict == nine.GaveUp {
		return findAfterGivingUp(ctx, p, allowed, limit, first)
	}
	if first != nil && results.count > 0 {
		*first = results.solution[:]
	}
	return results.count, nil
}

// findAfterGivingUp is [find] for a 9×9 that was too much for package nine. That
// can depend on how many lanes it had, which must not change the first solution.
// So that comes from enumerateNine, which always has one.
func findAfterGivingUp(ctx context.Context, p Puzzle, allowed []Mask, limit int64, first *Grid) (int64, error) {
	count, err := findGeneral(ctx, p, allowed, limit, nil)
	if err != nil || count == 0 || first == nil {
		return count, err
	}
	return count, enumerateNine(ctx, p, allowed, func(solution Grid) bool {
		*first = append((*first)[:0], solution...)
		return false
	})
}

// enumerateNine is [Solutions] for a plain 9×9.
func enumerateNine(ctx context.Context, p Puzzle, allowed []Mask, yield func(Grid) bool) error {
	task := nineTask(p, allowed, math.MaxInt64)
	results := new(nineResults)
	task.First = nineCells(results.solution[:])
	task.Verdict = &results.verdict
	task.Yield = func() bool { return yield(results.solution[:]) }
	if err := nine.Run(ctx, &task); err != nil || results.verdict != nine.GaveUp {
		return err
	}
	return enumerateGeneral(ctx, p, allowed, yield)
}
