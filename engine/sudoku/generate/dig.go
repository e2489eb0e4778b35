package generate

import (
	"context"
	"slices"

	"backtrack/engine/sudoku"
	"backtrack/engine/sudoku/technique"
)

// dig empties each cell of the solution that the level's techniques can restore.
// On a large grid those that singles can restore go first, which is cheaper.
func (a *attempt) dig(ctx context.Context) (sudoku.Puzzle, bool) {
	p := sudoku.Puzzle{Size: a.Size, Givens: slices.Clone(a.solution)}
	if a.Size > sudoku.Classic && a.Level > technique.Easy {
		a.digWithin(ctx, p, technique.Easy)
	}
	a.digWithin(ctx, p, a.Level)
	return p, a.reached == a.Level
}

func (a *attempt) digWithin(ctx context.Context, p sudoku.Puzzle, limit technique.Level) {
	untried := slices.DeleteFunc(a.order(len(p.Givens)), func(cell int) bool {
		return a.mirror(cell) < cell || p.Givens[cell] == sudoku.Empty
	})
	crowds := newCrowds(p)
	// Chains are slow to fail, so an expert puzzle is left as soon as it is one.
	for len(untried) > 0 && a.reached < technique.Expert && ctx.Err() == nil {
		next := 0
		if a.Level > technique.Easy {
			next = crowds.worst(untried)
		}
		cell, twin := untried[next], a.mirror(untried[next])
		untried = slices.Delete(untried, next, next+1)
		p.Givens[cell], p.Givens[twin] = sudoku.Empty, sudoku.Empty
		if !a.accept(ctx, p, limit) {
			p.Givens[cell], p.Givens[twin] = a.solution[cell], a.solution[twin]
			continue
		}
		crowds.add(cell, -1)
		if twin != cell {
			crowds.add(twin, -1)
		}
	}
}
