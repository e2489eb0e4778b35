package race_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/enginetest"
	"backtrack/engine/queens"
	"backtrack/engine/replay/race"
)

func Example() {
	entrants := race.Entrants(queens.Puzzle{N: 4}.Strategies(), nil)
	lanes, _ := race.New(entrants).Run(context.Background(), race.Options{Limit: time.Minute})
	for _, lane := range lanes[:3] {
		fmt.Println(lane.Strategy, lane.Finished, lane.Placements)
	}
	// Output:
	// brute-force true 154
	// backtracking true 8
	// bitmask true 8
}

func TestLanesEndWhereTheirSearchesDo(t *testing.T) {
	for _, n := range []int{1, 3, 6} {
		puzzle := queens.Puzzle{N: n}
		lanes, err := race.New(puzzle.Strategies()[:5]).Run(t.Context(), race.Options{Limit: time.Minute})
		require.NoError(t, err)
		for i, strategy := range engine.Strategies() {
			alone := enginetest.Search(puzzle, strategy)
			_, err := alone.Solve(t.Context())
			require.NoError(t, err)
			want := race.Lane{Strategy: strategy, State: alone.State(), Elapsed: lanes[i].Elapsed, Finished: true}
			require.Equal(t, want, lanes[i])
		}
	}
}

func TestLimitLeavesALaneUnfinishedAndItCanGoOn(t *testing.T) {
	r := race.New(queens.Puzzle{N: 20}.Strategies())
	options := race.Options{Limit: 20 * time.Millisecond}
	first, err := r.Run(t.Context(), options)
	require.NoError(t, err)
	require.False(t, first[0].Finished)
	steps := func(lanes []race.Lane) (sum int64) {
		for _, lane := range lanes {
			sum += lane.Steps
		}
		return sum
	}
	second, err := r.Run(t.Context(), options)
	require.NoError(t, err)
	require.Greater(t, steps(second), steps(first))
}

func TestPacedLanesKeepInStepUntilCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r := race.New(queens.Puzzle{N: 8}.Strategies())
	lanes, err := r.Run(ctx, race.Options{Limit: time.Minute, Paced: true, Progress: func(lanes []race.Lane) {
		if lanes[0].Steps >= 3 {
			cancel()
		}
	}})
	require.ErrorIs(t, err, context.Canceled)
	for _, lane := range lanes {
		require.InDelta(t, lanes[0].Steps, lane.Steps, 1)
		require.False(t, lane.Finished)
	}
}

func TestEveryBoundOnTheWayHoldsOfTheResult(t *testing.T) {
	var seen [][]race.Lane
	results, err := race.New(queens.Puzzle{N: 4}.Strategies()[:5]).Run(t.Context(), race.Options{
		Limit: time.Minute, Paced: true, Progress: func(lanes []race.Lane) { seen = append(seen, lanes) },
	})
	require.NoError(t, err)
	require.Greater(t, len(seen), 10)
	figures := func(lane race.Lane) []int64 {
		return []int64{lane.Placements, lane.Backtracks, lane.Checks, lane.Steps, int64(lane.Elapsed)}
	}
	for _, lanes := range seen {
		for i, lane := range lanes {
			for j, reached := range figures(lane) {
				if bound, ok := race.Over(reached); ok {
					require.Greater(t, figures(results[i])[j], bound, "%v, figure %d", lane.Strategy, j)
				}
			}
		}
	}
}
