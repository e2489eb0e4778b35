package instant_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/csp"
	"backtrack/engine/csp/instant"
)

const variables, values, assignments = 5, 3, 3 * 3 * 3 * 3 * 3

func randomProblem(random *rand.Rand) *csp.Problem {
	problem := &csp.Problem{Variables: slices.Repeat([]csp.Variable{{Values: make([]string, values)}}, variables)}
	for range random.IntN(16) {
		table := random.Uint64() | random.Uint64()
		allows := func(tuple []int) (bool, error) {
			index := 0
			for _, value := range tuple {
				index = index*values + value - 1
			}
			return table>>index&1 == 1, nil
		}
		scope := random.Perm(variables)[:1+random.IntN(3)]
		problem.Constraints = append(problem.Constraints, csp.Constraint{Scope: scope, Allows: allows})
	}
	return problem
}

func satisfies(constraints []csp.Constraint, assignment []int) bool {
	return !slices.ContainsFunc(constraints, func(c csp.Constraint) bool {
		var tuple []int
		for _, x := range c.Scope {
			tuple = append(tuple, assignment[x])
		}
		allowed, _ := c.Allows(tuple)
		return !allowed
	})
}

func countByTryingAll(constraints []csp.Constraint) (count int64) {
	for number := range assignments {
		var assignment []int
		for range variables {
			assignment = append(assignment, number%values+1)
			number /= values
		}
		if satisfies(constraints, assignment) {
			count++
		}
	}
	return count
}

func TestCountsAndConflictsAgreeWithTryingEverything(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	unsolvable := 0
	for range 400 {
		problem := randomProblem(random)
		want := countByTryingAll(problem.Constraints)
		for _, limit := range []int64{2, assignments} {
			tally, err := instant.Count(t.Context(), problem, limit)
			require.NoError(t, err)
			require.Equal(t, min(want, limit), tally.Count)
			require.True(t, want == 0 || satisfies(problem.Constraints, tally.First))
		}
		indices, err := instant.Why(t.Context(), problem)
		require.NoError(t, err)
		if want > 0 {
			require.Empty(t, indices)
			continue
		}
		unsolvable++
		var conflict []csp.Constraint
		for _, index := range indices {
			conflict = append(conflict, problem.Constraints[index])
		}
		require.Zero(t, countByTryingAll(conflict))
		for i := range conflict {
			require.Positive(t, countByTryingAll(slices.Concat(conflict[:i], conflict[i+1:])))
		}
	}
	require.Greater(t, unsolvable, 30)
}
