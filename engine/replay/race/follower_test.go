package race_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/queens"
	"backtrack/engine/replay/race"
)

func TestEntrantsAreTheChosenOrTheUsual(t *testing.T) {
	offers := queens.Puzzle{N: 4}.Strategies()
	entered := func(chosen ...engine.Strategy) (strategies []engine.Strategy) {
		for _, offer := range race.Entrants(offers, chosen) {
			strategies = append(strategies, offer.Strategy)
		}
		return strategies
	}
	built := engine.Switches{Inference: engine.ArcConsistency, Backjump: true}.Strategy()
	require.Equal(t, engine.Strategies(), entered())
	require.Equal(t, engine.Strategies(), entered("unknown"))
	require.Equal(t, []engine.Strategy{built, engine.MRV}, entered(built, "unknown", engine.MRV, built))
}

func TestAFollowerIsWhereSteppingWouldBe(t *testing.T) {
	offers := queens.Puzzle{N: 6}.Strategies()
	follower := race.NewFollower(offers)
	for _, step := range []int64{5, 120, 3, 100_000, 0, 77} {
		lanes, arrived := follower.Approach(t.Context(), step)
		for !arrived {
			lanes, arrived = follower.Approach(t.Context(), step)
		}
		for i, offer := range offers {
			alone := offer.Start()
			alone.Run(step)
			require.Equal(t, alone.State().Counters, lanes[i].Counters, "%v at %d", offer.Strategy, step)
			require.Equal(t, alone.State().Last, lanes[i].Last)
		}
	}
}

func TestGrowthFindsTheKnownPlacements(t *testing.T) {
	growth := race.Growth{
		Strategies: []engine.Strategy{engine.Backtracking, "unknown"}, First: 4, Last: 8, Limit: time.Minute,
		Offers: func(n int) engine.Offers { return queens.Puzzle{N: n}.Strategies() },
	}
	curves, err := growth.Run(t.Context())
	require.NoError(t, err)
	var placements []int64
	for _, lane := range curves[0].Lanes {
		placements = append(placements, lane.Placements)
	}
	require.Equal(t, []int64{8, 5, 31, 9, 113}, placements)
	require.Empty(t, curves[1].Lanes)

	growth.Strategies = []engine.Strategy{engine.BruteForce}
	growth.First, growth.Last = 30, 30
	growth.Limit = time.Millisecond
	curves, err = growth.Run(t.Context())
	require.NoError(t, err)
	require.Empty(t, curves[0].Lanes, "a search that is cut short is no point")
}
