package search

import "context"

// stepsPerPoll is how many steps pass between two looks at a context.
const stepsPerPoll = 256

// Solve steps on to the next solution and reports whether there was one. If
// the context ends first it returns the context's error, and can be called
// again to go on.
func (s *Search) Solve(ctx context.Context) (bool, error) {
	for ctx.Err() == nil {
		s.Run(stepsPerPoll)
		if s.state.Last.Kind.Ends() {
			return s.state.Last.Kind == Solved, nil
		}
	}
	return false, ctx.Err()
}
