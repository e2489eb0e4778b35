package instant

import (
	"context"
	"slices"
	"strings"

	"backtrack/engine/csp"
)

// Why returns, by index, a minimal set of constraints that cannot all hold: without any
// one of them, the others can. It returns none if the problem has a solution.
func Why(ctx context.Context, problem *csp.Problem) ([]int, error) {
	s := solve(ctx, problem, every(problem), 1)
	if s.err != nil || s.Count > 0 {
		return nil, s.err
	}
	conflict := s.keepUsed(every(problem))
	for needed := 0; needed < len(conflict); {
		others := slices.Concat(conflict[:needed], conflict[needed+1:])
		s = solve(ctx, problem, others, 1)
		switch {
		case s.ctx.Err() != nil:
			return nil, ctx.Err()
		case s.err != nil || s.Count > 0: // an error shows that the constraint guards another
			needed++
		default:
			conflict = slices.Concat(others[:needed], s.keepUsed(others[needed:]))
		}
	}
	return conflict, nil
}

func every(problem *csp.Problem) []int {
	all := make([]int, len(problem.Constraints))
	for i := range all {
		all[i] = i
	}
	return all
}

// keepUsed drops the constraints that played no part in a failed search.
func (s *solver) keepUsed(constraints []int) []int {
	return slices.DeleteFunc(constraints, func(c int) bool { return !s.used[c] })
}

// Describe returns a constraint's variables and its label, such as "SA, Q: they share a border".
func Describe(problem *csp.Problem, constraint int) string {
	c := problem.Constraints[constraint]
	return strings.Join(Names(problem, c.Scope), ", ") + ": " + c.Label
}

// Names returns the names of some variables.
func Names(problem *csp.Problem, variables []int) (names []string) {
	for _, x := range variables {
		names = append(names, problem.CellName(x))
	}
	return names
}
