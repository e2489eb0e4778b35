package chart

import (
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/picture"
	"backtrack/engine/replay/race"
	"backtrack/engine/search"
)

func TestRaceBoardsTakeTheRowsThatFillTheirRoom(t *testing.T) {
	for area, rows := range map[picture.Rect]int{{W: 600, H: 150}: 1, {W: 1300, H: 900}: 2, {W: 500, H: 900}: 3} {
		grid := packBoards(area, 5, 20, 20)
		require.Equal(t, rows, grid.rows)
		for i := range 5 {
			require.True(t, area.Inset(-0.1, -0.1).Contains(grid.slot(i, 5).At(1, 1)))
		}
	}
}

func TestABoundIsNeverRoundedUp(t *testing.T) {
	lane := race.Lane{State: search.State{Counters: search.Counters{Placements: 1_999_999}}}
	require.Equal(t, "over 1.99M", Placements.text(lane))
	require.Equal(t, "not timed", Elapsed.text(lane))
	require.Equal(t, "none yet", Backtracks.text(lane))
	lane.Backtracks = 105 // and it may finish with no more
	require.Equal(t, "over 104", Backtracks.text(lane))
	lane.Finished = true
	require.Equal(t, "1,999,999", Placements.text(lane))
}

func TestAProgramHasNoChecksOrTimeToWinWith(t *testing.T) {
	lane := race.Lane{Strategy: engine.Program, Finished: true}
	lane.Placements = 7
	require.Equal(t, "7", Placements.text(lane))
	require.Equal(t, "–", Checks.text(lane))
	require.Equal(t, "–", Elapsed.text(lane))
}
