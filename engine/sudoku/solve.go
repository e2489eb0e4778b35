package sudoku

import (
	"context"
	"fmt"
	"slices"

	"backtrack/engine"
	"backtrack/engine/sudoku/internal/general"
)

// An Answer is what the instant solver says about a puzzle.
type Answer struct {
	Verdict  engine.Verdict
	Solution Grid // the one that [First] returns; nil if there is none
}

// Solve finds a solution and proves whether it is the only one. Its error is
// that of [Puzzle.Validate] or of the context.
//
// Like the other functions of the instant solver it is safe for concurrent
// use, and gives the same answer on every call and platform.
func Solve(ctx context.Context, p Puzzle) (Answer, error) {
	var answer Answer
	err := Solutions(ctx, p, func(solution Grid) bool {
		if answer.Verdict == engine.None {
			answer = Answer{Verdict: engine.Unique, Solution: slices.Clone(solution)}
			return true
		}
		answer.Verdict = engine.Multiple
		return false
	})
	if err != nil {
		return Answer{}, err
	}
	return answer, nil
}

// First returns a solution, or nil if there is none.
func First(ctx context.Context, p Puzzle) (Grid, error) { return FirstWithin(ctx, p, nil) }

// FirstWithin returns a solution in which each cell holds a digit of
// allowed[cell], or nil if there is none. A nil allowed allows everything.
func FirstWithin(ctx context.Context, p Puzzle, allowed []Mask) (Grid, error) {
	var first Grid
	err := enumerate(ctx, p, allowed, func(solution Grid) bool {
		first = slices.Clone(solution)
		return false
	})
	return first, err
}

// Solutions yields every solution once, until yield returns false. The grid is
// valid only during that call.
func Solutions(ctx context.Context, p Puzzle, yield func(Grid) bool) error {
	return enumerate(ctx, p, nil, yield)
}

// Count returns the number of solutions, or limit if there are more. If the
// context ends first, it returns the number found so far with the error.
func Count(ctx context.Context, p Puzzle, limit int64) (int64, error) {
	if limit <= 0 {
		return 0, p.Validate()
	}
	var count int64
	err := Solutions(ctx, p, func(Grid) bool {
		count++
		return count < limit
	})
	return count, err
}

// enumerate checks the input and hands it to a solver.
func enumerate(ctx context.Context, p Puzzle, allowed []Mask, yield func(Grid) bool) error {
	if err := p.Validate(); err != nil {
		return err
	}
	if allowed != nil && len(allowed) != len(p.Givens) {
		return fmt.Errorf("allowed digits for %d cells, expected %d", len(allowed), len(p.Givens))
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return enumerateGeneral(ctx, p, allowed, yield)
}

func enumerateGeneral(ctx context.Context, p Puzzle, allowed []Mask, yield func(Grid) bool) error {
	solver := general.Get(p.Size.Box())
	defer solver.Release()
	for cell, given := range p.Givens {
		if given != Empty {
			solver.Restrict(cell, uint32(given.Mask()))
		}
	}
	for cell, digits := range allowed {
		solver.Restrict(cell, uint32(digits))
	}
	for _, cage := range p.Cages {
		solver.AddCage(cage.Cells, cage.Sum)
	}
	grid := make(Grid, len(p.Givens))
	return solver.Enumerate(ctx, func(solution []uint32) bool {
		for cell, digit := range solution {
			grid[cell] = Mask(digit).Lowest()
		}
		return yield(grid)
	})
}
