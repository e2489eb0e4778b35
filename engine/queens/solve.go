package queens

import (
	"context"

	"backtrack/engine"
	"backtrack/engine/queens/internal/complete"
)

// An Answer is a puzzle's verdict and, unless that is None, a solution.
type Answer struct {
	Verdict  engine.Verdict
	Solution Solution
}

// Solve returns the exact verdict, with the solution that First gives. It
// fails only if the puzzle is not valid or the context ends.
func Solve(ctx context.Context, p Puzzle) (Answer, error) {
	found, err := solutions(ctx, p, 2)
	if err != nil || len(found) == 0 {
		return Answer{}, err
	}
	if len(found) == 1 {
		return Answer{engine.Unique, found[0]}, nil
	}
	return Answer{engine.Multiple, found[0]}, nil
}

// First returns a solution, or nil if there is none. A puzzle always gives the
// same one, which need not be the one that the watched search reaches first.
func First(ctx context.Context, p Puzzle) (Solution, error) {
	found, err := solutions(ctx, p, 1)
	if err != nil || len(found) == 0 {
		return nil, err
	}
	return found[0], nil
}

func solutions(ctx context.Context, p Puzzle, limit int) ([][]int, error) {
	if err := p.Validate(); err != nil || len(p.Clashes()) > 0 {
		return nil, err
	}
	return complete.Find(ctx, p.N, p.Placed, limit)
}
