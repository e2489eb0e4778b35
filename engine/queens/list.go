package queens

import (
	"context"
	"slices"

	"backtrack/engine"
	"backtrack/engine/search"
)

// A Lister goes through the solutions of a puzzle, and keeps none of them. It
// belongs to one goroutine at a time.
type Lister struct {
	puzzle     Puzzle
	searcher   search.Searcher
	symmetries Symmetries
}

// ListingStrategy returns the strategy that suits a [Lister]. It is Bitmask, whose
// solutions come in ascending order, unless more than MaxCountN queens are left to
// place: then that would take too long to reach its first.
func (p Puzzle) ListingStrategy() engine.Strategy {
	if p.N-len(p.Placed) > MaxCountN {
		return engine.Propagation
	}
	return engine.Bitmask
}

// NewLister returns a lister that gives the solutions as a strategy finds them.
func NewLister(p Puzzle, strategy engine.Strategy) (*Lister, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	searcher, err := p.Strategies().Start(strategy)
	if err != nil {
		return nil, err
	}
	return &Lister{puzzle: p, searcher: searcher, symmetries: p.Symmetries()}, nil
}

// Next returns the next solution, or nil after the last. If the context ends it
// returns the context's error, and can be called again to go on.
func (l *Lister) Next(ctx context.Context) (Solution, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	found, err := search.Solve(ctx, l.searcher)
	if !found {
		return nil, err
	}
	return l.puzzle.Board(l.searcher.State()), nil
}

// NextFundamental is Next for the solutions that come first in their families.
func (l *Lister) NextFundamental(ctx context.Context) (Solution, error) {
	for {
		solution, err := l.Next(ctx)
		if solution == nil || slices.Equal(solution, l.symmetries.Family(solution)[0]) {
			return solution, err
		}
	}
}
