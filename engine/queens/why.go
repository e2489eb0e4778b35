package queens

import (
	"context"
	"errors"
	"slices"

	"backtrack/engine"
)

// ErrSolvable is what Why returns for a puzzle that has a solution.
var ErrSolvable = errors.New("the position can be completed")

// Why explains a puzzle with no solution. It returns placed queens that cannot
// be completed, though without any one of them the rest can. There are none
// when N is 2 or 3, where the empty board has no solution either.
func Why(ctx context.Context, p Puzzle) ([]engine.Square, error) {
	if solution, err := First(ctx, p); err != nil {
		return nil, err
	} else if solution != nil {
		return nil, ErrSolvable
	}
	blamed := slices.Clone(p.Placed)
	if clashes := p.Clashes(); len(clashes) > 0 {
		blamed = clashes
	}
	for i := len(blamed) - 1; i >= 0; i-- {
		rest := slices.Delete(slices.Clone(blamed), i, i+1)
		solution, err := First(ctx, Puzzle{N: p.N, Placed: rest})
		if err != nil {
			return nil, err
		}
		if solution == nil {
			blamed = rest
		}
	}
	return blamed, nil
}
