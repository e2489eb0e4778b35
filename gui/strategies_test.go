package gui_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/search"
)

func TestBuildYourOwnIsRememberedAndShowsItsArcs(t *testing.T) {
	a := start(t)
	a.Choose("Examples", "Two solutions")
	board := a.Workspace(document.Sudoku)
	require.False(t, a.Shows("Look ahead"))
	a.Click("More")
	a.Click("Build your own")
	a.Click("Forward checking")
	a.Click("Arc consistency")
	built := engine.Switches{Inference: engine.ArcConsistency}.Strategy()
	require.Equal(t, built, board.Run.Strategy())
	a.See("Values removed")
	a.Click("Arcs")
	a.Press(fyne.KeyPageDown)
	a.See("in hand")

	a.Choose("Run", "Skip removed candidates")
	a.Press(fyne.KeyPageDown)
	a.Until("the step", board.Run.Settled)
	require.Equal(t, search.Choose, board.Run.Frame().Last.Kind)
	require.Positive(t, board.Run.Frame().Removals)

	a.Click("Bitmask")
	require.False(t, a.Shows("Look ahead"))
	require.Equal(t, built, board.Setup().Switches)
	a.Choose("Run", "Strategy", "Build your own")
	require.Equal(t, built, board.Run.Strategy())
}

func TestMinConflictsTakesASeed(t *testing.T) {
	a := start(t)
	a.Click("N-Queens")
	a.Choose("Run", "Strategy", "Min-conflicts")
	a.Click("Next seed")
	a.See("Seed 2")
	require.Equal(t, engine.SeededMinConflicts(2), a.Workspace(document.Queens).Run.Strategy())
}

func TestMinConflictsOffersNoSecondSolution(t *testing.T) {
	a := start(t)
	a.Click("N-Queens")
	a.Choose("Run", "Strategy", "Min-conflicts")
	a.Click("End")
	a.See("no conflict is left")
	require.False(t, a.Shows("Keep going"))
}
