package puzzles_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/puzzles"
	"backtrack/engine/replay/history"
	"backtrack/engine/search"
)

func benchBoard() board.Subject {
	return board.Tiles{
		Cells: 4,
		Noun:  "seat",
		Label: "Seated",
		Rules: func() search.Rules { // new ones at each call
			return &bench{guests: 4, quarrels: [][2]int{{1, 2}, {2, 3}, {3, 4}}}
		},
	}
}

func TestTheRecipeCanBeWatched(t *testing.T) {
	subject := benchBoard()
	offer, err := subject.Strategies().Find(engine.Backtracking)
	require.NoError(t, err)
	recorder := history.NewRecorder(offer.Start())
	recorder.Extend(t.Context(), history.End())
	record := recorder.Record()
	require.Equal(t, []int{2, 4, 1, 3}, puzzles.Values(record.Frontier().State))

	cursor := history.NewCursor(offer.Start())
	for step := record.Frontier().Steps; step >= 0; step-- {
		require.True(t, cursor.Seek(t.Context(), record, history.At(step)))
		state := cursor.State()
		sentence := subject.Tell(offer.Strategy, state)
		if state.Last.Kind.HasCell() {
			require.Contains(t, sentence, "seat "+strconv.Itoa(state.Last.Cell+1))
		}
		scene := picture.NewScene(300, 300, 1, picture.Light())
		subject.Draw(scene, scene.Bounds, board.View{State: state})
		for _, guest := range puzzles.Values(state) {
			require.Contains(t, scene.Texts(), strconv.Itoa(guest))
		}
	}
}
