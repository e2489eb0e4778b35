package queens

import (
	"cmp"
	"context"
	"slices"

	"backtrack/engine"
	"backtrack/engine/search"
)

// A Lister goes through the solutions of a puzzle, and keeps none of them. It
// belongs to one goroutine at a time.
type Lister struct {
	searcher   search.Searcher // nil if there is known to be no solution
	solution   func() Solution // the one that the searcher is at
	symmetries Symmetries
}

// NewLister returns a lister whose solutions come in ascending order. If more than
// MaxCountN queens are left to place, the first in that order is out of reach, so it
// starts from one that the instant solver finds. It fails as [First] does.
func NewLister(ctx context.Context, p Puzzle) (*Lister, error) {
	if p.N-len(p.Placed) <= MaxCountN {
		return NewStrategyLister(p, engine.Bitmask)
	}
	known, err := First(ctx, p)
	if err != nil {
		return nil, err
	}
	l := &Lister{symmetries: p.Symmetries()}
	if known != nil {
		rules := &nearby{mrv{bitmask{newBoard(p)}}, l.symmetries.Family(known)[0]}
		l.searcher = search.New(rules)
		l.solution = func() Solution { return slices.Clone(rules.queens) }
	}
	return l, nil
}

// NewStrategyLister returns a lister that gives the solutions as a strategy finds them.
func NewStrategyLister(p Puzzle, strategy engine.Strategy) (*Lister, error) {
	if err := cmp.Or(p.Validate(), strategy.CanCount()); err != nil {
		return nil, err
	}
	searcher, err := p.Strategies().Start(strategy)
	if err != nil {
		return nil, err
	}
	solution := func() Solution { return p.Board(searcher.State()) }
	return &Lister{searcher: searcher, solution: solution, symmetries: p.Symmetries()}, nil
}

// Next returns the next solution, or nil after the last. If the context ends it
// returns the context's error, and can be called again to go on.
func (l *Lister) Next(ctx context.Context) (Solution, error) {
	if err := ctx.Err(); err != nil || l.searcher == nil {
		return nil, err
	}
	found, err := search.Solve(ctx, l.searcher)
	if !found {
		return nil, err
	}
	return l.solution(), nil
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
