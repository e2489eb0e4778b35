package local_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/csp"
	"backtrack/engine/csp/local"
	"backtrack/engine/enginetest"
	"backtrack/engine/queens"
	"backtrack/engine/search"
)

func start(tb testing.TB, p queens.Puzzle, seed uint64) search.Searcher {
	s, err := p.Strategies().Start(engine.SeededMinConflicts(seed))
	require.NoError(tb, err)
	return s
}

func TestItPlacesQueensWithAnySeed(t *testing.T) {
	for n, seeds := range map[int]uint64{1: 1, 4: 200, 5: 200, 6: 200, 8: 200, 30: 50, 1000: 5} {
		for seed := range seeds {
			p := queens.Puzzle{N: n}
			s := start(t, p, seed)
			found, err := search.Solve(t.Context(), s)
			require.NoError(t, err, "%d queens, seed %d", n, seed)
			require.True(t, found)
			require.NoError(t, enginetest.CheckQueens(p, p.Board(s.State())))
		}
	}
}

func TestTheSeedDecidesTheSteps(t *testing.T) {
	after := func(seed uint64) search.State {
		s := start(t, queens.Puzzle{N: 40}, seed)
		s.Run(50)
		return s.State()
	}
	require.Equal(t, after(7), after(7))
	require.NotEqual(t, after(7).Path, after(8).Path)
}

func TestItCountsThePairsThatAttack(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(50) {
		p := enginetest.RandomQueens(rng, 8)
		s := start(t, p, seed)
		for !search.Next(s).Kind.Ends() && s.Peek().Steps < 100 {
			standing, pairs := p.Standing(s.Peek().Path), int64(0)
			for i, a := range standing {
				for _, b := range standing[:i] {
					if queens.Attacks(a, b) {
						pairs++
					}
				}
			}
			require.Equal(t, pairs, s.Peek().Conflicts)
			require.Len(t, s.Peek().Path, s.Peek().Depth())
		}
	}
}

func TestItGivesUpAndProvesNothing(t *testing.T) {
	p := queens.Puzzle{N: 3}
	s := start(t, p, 1)
	_, err := search.Solve(t.Context(), s)
	require.ErrorIs(t, err, search.ErrGaveUp)
	s.Run(5)
	require.EqualValues(t, local.MaxSteps, s.Peek().Steps)
	require.Equal(t, "Min-conflicts gave up after 200,000 steps. It cannot prove that there is no solution.",
		p.Tell(engine.MinConflicts, s.State()))

	p.N = 8
	s = start(t, p, 1)
	s.Run(local.MaxSteps)
	s.Run(1)
	require.Contains(t, p.Tell(engine.MinConflicts, s.State()), "cannot tell whether there are others")
}

func TestOnAProblem(t *testing.T) {
	failure := errors.New("the rule failed")
	solve := func(values []string, allows func([]int) (bool, error)) (search.State, error) {
		p := &csp.Problem{
			Variables:   []csp.Variable{{Name: "a", Values: values}, {Name: "b", Values: values}},
			Constraints: []csp.Constraint{{Scope: []int{0, 1}, Allows: allows}},
		}
		s := csp.MinConflictsOffer(func() *csp.Problem { return p }).Start()
		_, err := search.Solve(t.Context(), s)
		return s.State(), err
	}
	digits := []string{"1", "2", "3"}
	state, err := solve(digits, func(v []int) (bool, error) { return v[0]*v[1] == 9, nil })
	require.NoError(t, err)
	require.EqualValues(t, 9, state.Path[0].Value*state.Path[1].Value)
	_, err = solve(digits, func([]int) (bool, error) { return true, failure })
	require.ErrorIs(t, err, failure)
	_, err = solve(nil, func([]int) (bool, error) { return true, nil })
	require.ErrorIs(t, err, search.ErrGaveUp)
}

func BenchmarkAThousandQueens(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		_, err := search.Solve(b.Context(), start(b, queens.Puzzle{N: 1000}, seed))
		require.NoError(b, err)
	}
}
