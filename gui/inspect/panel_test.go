package inspect

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/queens"
	"backtrack/engine/replay/tree"
	"backtrack/engine/search"
)

// A treeless subject has one strategy, which shows nothing.
type treeless struct{ board.Subject }

func (s treeless) Strategies() engine.Offers {
	offer := s.Subject.Strategies()[0]
	offer.Strategy = "wandering"
	return engine.Offers{offer}
}

func TestOnlyTheInspectorsThatApplyAreOffered(t *testing.T) {
	f := open(t, 4, TreeTab)
	require.Equal(t, []string{"Code", "Search tree", "Race", "Heat map", "Solutions"}, f.choice().Labels)
	f.run.Load(treeless{queensBoard(4)})
	require.Equal(t, []string{"Race", "Heat map"}, f.choice().Labels)
	require.False(t, f.Shows("Search tree"))
	require.Equal(t, RaceTab, f.Tab())
	f.run.Load(queensBoard(4))
	require.Equal(t, TreeTab, f.Tab())
}

func TestALargePanelShowsTheTreeWithTheCode(t *testing.T) {
	f := open(t, 4, CodeTab)
	require.False(t, f.Tree.Visible())
	f.Window.Resize(fyne.NewSize(900, 400))
	f.See("Call stack")
	f.See("Play or Step")
	require.LessOrEqual(t, f.Code.Position().X+f.Code.Size().Width, f.Tree.Position().X)
}

func TestATreeThatFitsIsWholeAndInView(t *testing.T) {
	f := open(t, 8, TreeTab)
	f.Window.Resize(fyne.NewSize(540, 300))
	f.run.SetStrategy(engine.Bitmask)
	f.run.RunToEnd()
	f.Until("a solution", func() bool { return f.run.Frame().Last.Kind == search.Solved })
	guesses := f.nodes(tree.Guess)
	require.Len(t, guesses, 113)
	for _, n := range guesses {
		require.True(t, f.Tree.Bounds().Contains(f.where(n)))
	}
}

func TestCodeIsCopiedWholeOrAsSelected(t *testing.T) {
	f := open(t, 4, CodeTab)
	f.Click("Copy")
	require.Contains(t, f.App.Clipboard().Content(), f.Code.program().Text())
	f.Code.Scene()
	at := func(line, column float32) fyne.PointEvent {
		grid := f.Code.grid
		point := grid.origin.Add(column*grid.width, (line+0.5)*grid.pitch)
		return fyne.PointEvent{Position: fyne.NewPos(point.X, point.Y)}
	}
	f.Code.MouseDown(&desktop.MouseEvent{PointEvent: at(1, 8)})
	f.Code.Dragged(&fyne.DragEvent{PointEvent: at(0, 5)})
	f.Code.TypedShortcut(&fyne.ShortcutCopy{})
	require.Equal(t, "solve() bool {\n    cell", f.App.Clipboard().Content())
}

func TestSolutionsArePagedByFamilyAndGoOnTheBoard(t *testing.T) {
	f := open(t, 8, "solutions")
	f.See("92 solutions in 12 families")
	f.Click("On the board")
	require.Equal(t, queens.Solution{0, 4, 7, 5, 2, 6, 1, 3}, f.run.Rest().Shown.(board.Queens).Marks.Solution)
	seen := map[string]bool{f.run.Rest().Sentence: true}
	for range 100 {
		f.Click("On the board")
		seen[f.run.Rest().Sentence] = true
	}
	require.Len(t, seen, 92)
	f.See("Family 12")
	f.Click("First")
	f.See("Family 1:")
	f.run.Load(queensBoard(3))
	f.See("There is no solution.")
	f.run.Load(queensBoard(100))
	f.See("So far")
}
