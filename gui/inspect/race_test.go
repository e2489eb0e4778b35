package inspect

import (
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/chart"
)

func TestTheRaceFollowsTheTransportBothWays(t *testing.T) {
	f := open(t, 8, RaceTab)
	for _, step := range []int64{40, 7} {
		f.goTo(step)
		f.Until("the lanes", func() bool {
			lanes := f.Race.following.lanes
			return lanes != nil && lanes[0].Steps == step && lanes[1].Steps == step
		})
	}
	f.See("7 steps")
	f.Click("Start the race")
	require.True(t, f.Race.Running())
	f.goTo(9)
	f.See("9 steps")
	require.False(t, f.Race.Running())
}

func TestChosenStrategiesRaceAndOutlastThePuzzle(t *testing.T) {
	f := open(t, 2, RaceTab)
	f.Race.Choose([]engine.Strategy{engine.MRV})
	f.Click("Strategies…")
	f.Click("Add this strategy")
	f.Click("OK")
	require.Equal(t, []engine.Strategy{engine.MRV, engine.Custom}, f.Race.Chosen())
	f.run.Load(queensBoard(3))
	f.Click("Start the race")
	f.See("Race again")
	require.Len(t, f.Race.Lanes(), 2)
	f.See("Forward checking")
	f.Click("Strategies…")
	f.Click("The usual five")
	f.See("Brute force")
}

func TestThePlotGrowsUntilItIsStopped(t *testing.T) {
	f := open(t, 8, RaceTab)
	f.Click("Plot")
	f.Until("some points", func() bool { return f.Race.curves != nil && len(f.Race.curves[1].Lanes) > 4 })
	f.Click("Stop")
	require.EqualValues(t, 113, f.Race.curves[1].Lanes[8-chart.FirstPlotted].Placements)
	f.Click("Chart backtracks")
	f.See("Backtracks to the first solution against N")
}
