package sudoku

import "context"

// EnumerateGeneral lets the tests hold package nine against the general solver.
func EnumerateGeneral(ctx context.Context, p Puzzle, allowed []Mask, yield func(Grid) bool) error {
	return enumerateGeneral(ctx, p, allowed, yield)
}
