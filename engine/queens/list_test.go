package queens_test

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/queens"
)

// listed returns the first solutions of a puzzle, each checked pair by pair.
func listed(
	t *testing.T, p queens.Puzzle, limit int, next func(*queens.Lister, context.Context) (queens.Solution, error),
) (all []queens.Solution) {
	t.Helper()
	lister, err := queens.NewLister(t.Context(), p)
	require.NoError(t, err)
	for len(all) < limit {
		solution, err := next(lister, t.Context())
		require.NoError(t, err)
		if solution == nil {
			break
		}
		for row, col := range solution {
			for above, other := range solution[:row] {
				if other == col || max(other-col, col-other) == row-above {
					t.Fatalf("%v is no solution", solution)
				}
			}
		}
		for _, queen := range p.Placed {
			require.Equal(t, queen.Col, solution[queen.Row])
		}
		all = append(all, solution)
	}
	return all
}

func TestFamiliesHoldEverySolutionOnceAndAgreeWithTheCounter(t *testing.T) {
	for n := 1; n <= 9; n++ {
		for _, placed := range [][]engine.Square{
			nil, {{}}, {{Row: n / 2, Col: n / 2}}, {{Col: n / 3}}, {{Col: n / 3}, {Row: n - 1, Col: n - 1 - n/3}},
		} {
			p := queens.Puzzle{N: n, Placed: slices.Compact(placed)}
			totals, err := queens.Count(t.Context(), p, queens.CountOptions{})
			require.NoError(t, err)
			all := listed(t, p, 1000, (*queens.Lister).Next)
			firsts := listed(t, p, 1000, (*queens.Lister).NextFundamental)
			require.Equal(t, totals, queens.Totals{All: uint64(len(all)), Fundamental: uint64(len(firsts))}, "%v", p)
			var members []queens.Solution
			for _, first := range firsts {
				members = append(members, p.Symmetries().Family(first)...)
			}
			slices.SortFunc(members, slices.Compare)
			require.Equal(t, members, all, "%v", p)
		}
	}
}

func TestLargeBoardsHaveFamiliesToList(t *testing.T) {
	for n := 25; n <= 100; n++ {
		firsts := listed(t, queens.Puzzle{N: n}, 3, (*queens.Lister).NextFundamental)
		slices.SortFunc(firsts, slices.Compare)
		require.Len(t, slices.CompactFunc(firsts, slices.Equal), 3)
	}
	attacking := queens.Puzzle{N: 50, Placed: []engine.Square{{}, {Col: 1}}}
	require.Empty(t, listed(t, attacking, 1, (*queens.Lister).Next))
}
