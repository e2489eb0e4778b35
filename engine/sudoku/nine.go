package sudoku

import (
	"context"
	"math"
	"unsafe"

	"backtrack/engine/sudoku/internal/nine"
)

// plainNine reports whether the puzzle is one for package nine.
func (p *Puzzle) plainNine() bool {
	return p.Size == Classic && len(p.Givens) == nine.Cells && len(p.Cages) == 0
}

// nineCells views a 9×9 grid as package nine does, which cannot import Digit.
func nineCells(g Grid) *[nine.Cells]uint8 {
	return (*[nine.Cells]uint8)(unsafe.Pointer((*[nine.Cells]Digit)(g)))
}

// findNine is [find] for a plain 9×9.
func findNine(ctx context.Context, p Puzzle, allowed []Mask, limit int64, first *Grid) (int64, error) {
	result := new(struct {
		solution [nine.Cells]Digit
		count    int64
	})
	task := nine.Task{Givens: nineCells(p.Givens), Limit: limit, Count: &result.count}
	if allowed != nil {
		task.Allowed = (*[nine.Cells]uint32)(unsafe.Pointer((*[nine.Cells]Mask)(allowed)))
	}
	if first != nil {
		task.First = nineCells(result.solution[:])
	}
	err := nine.Run(ctx, &task)
	if err == nil && first != nil && result.count > 0 {
		*first = result.solution[:]
	}
	return result.count, err
}

// enumerateNine is [Solutions] for a plain 9×9.
func enumerateNine(ctx context.Context, p Puzzle, yield func(Grid) bool) error {
	grid := make(Grid, nine.Cells)
	return nine.Run(ctx, &nine.Task{
		Givens: nineCells(p.Givens),
		Limit:  math.MaxInt64,
		First:  nineCells(grid),
		Yield:  func() bool { return yield(grid) },
	})
}
