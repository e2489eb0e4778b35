package diagnose

import (
	"context"
	"errors"
	"slices"

	"backtrack/engine/sudoku"
)

// MaxSolutions is how many solutions [List] counts and keeps.
const MaxSolutions = 1000

// ErrUnsolvable is the error for a question that only makes sense of a puzzle
// with a solution.
var ErrUnsolvable = errors.New("the puzzle has no solution")

// List returns the puzzle's solutions up to [MaxSolutions], and whether it has
// more than those.
func List(ctx context.Context, p sudoku.Puzzle) (solutions []sudoku.Grid, more bool, err error) {
	return list(ctx, p, MaxSolutions)
}

func list(ctx context.Context, p sudoku.Puzzle, limit int) (solutions []sudoku.Grid, more bool, err error) {
	err = sudoku.Solutions(ctx, p, func(solution sudoku.Grid) bool {
		more = len(solutions) == limit
		if !more {
			solutions = append(solutions, slices.Clone(solution))
		}
		return !more
	})
	return solutions, more, err
}

// Open returns, in reading order, exactly the cells in which some two solutions
// differ, however many solutions there are.
func Open(ctx context.Context, p sudoku.Puzzle) ([]int, error) {
	solutions, more, err := list(ctx, p, sampleSize)
	if err != nil || len(solutions) == 0 {
		return nil, err
	}
	first := solutions[0]
	differs := make([]bool, len(first))
	compare := func(other sudoku.Grid) {
		for cell, d := range other {
			differs[cell] = differs[cell] || d != first[cell]
		}
	}
	for _, solution := range solutions {
		compare(solution)
	}
	var open []int
	allowed := slices.Repeat([]sudoku.Mask{p.Size.Digits()}, len(first))
	for cell, d := range first {
		if more && !differs[cell] && p.Givens[cell] == sudoku.Empty {
			allowed[cell] &^= d.Mask()
			other, err := sudoku.FirstWithin(ctx, p, allowed)
			if err != nil {
				return nil, err
			}
			compare(other)
			// A cell that is proved fixed makes the later searches shorter.
			allowed[cell] = d.Mask()
			if other != nil {
				allowed[cell] = p.Size.Digits()
			}
		}
		if differs[cell] {
			open = append(open, cell)
		}
	}
	return open, nil
}
