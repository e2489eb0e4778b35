package generate

import (
	"context"
	"slices"

	"backtrack/engine/sudoku"
	"backtrack/engine/sudoku/reason"
)

// dig empties each cell of the solution that the level's techniques can restore.
// On a large grid those that singles can restore go first, which is cheaper.
func (a *attempt) dig(ctx context.Context) (sudoku.Puzzle, bool) {
	p := sudoku.Puzzle{Size: a.Size, Givens: slices.Clone(a.solution)}
	if a.Size > sudoku.Classic && a.Level > reason.Easy {
		a.digWithin(ctx, p, reason.Easy)
	}
	a.digWithin(ctx, p, a.Level)
	return p, a.reached == a.Level
}

func (a *attempt) digWithin(ctx context.Context, p sudoku.Puzzle, limit reason.Level) {
	for _, cell := range a.order(len(p.Givens)) {
		twin := a.mirror(cell)
		if twin < cell || p.Givens[cell] == sudoku.Empty {
			continue
		}
		// Chains are slow to fail, so an expert puzzle is left as soon as it is one.
		if a.reached == reason.Expert || ctx.Err() != nil {
			return
		}
		p.Givens[cell], p.Givens[twin] = sudoku.Empty, sudoku.Empty
		if !a.accept(ctx, p, limit) {
			p.Givens[cell], p.Givens[twin] = a.solution[cell], a.solution[twin]
		}
	}
}
