package inspect

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/queens"
	"backtrack/engine/replay/listing"
	"backtrack/engine/search"
	"backtrack/gui/guitest"
	"backtrack/gui/kit"
	"backtrack/gui/watch"
)

// A fixture is a panel, alone in a window of the size it has on a small screen.
type fixture struct {
	*guitest.Rig
	*Panel
	Tree *Tree
}

func queensBoard(n int) board.Subject { return board.Queens{Puzzle: queens.Puzzle{N: n}} }

func open(tb testing.TB, n int, tab Tab) fixture {
	rig := guitest.New(tb)
	rig.Window = test.NewTempWindow(tb, nil)
	ui := kit.NewUI(rig.App, rig.Window, rig.Post)
	panel := NewPanel(ui, watch.NewRun(ui, queensBoard(n)))
	rig.Window.SetPadded(false)
	rig.Window.SetContent(panel.Content())
	rig.Window.Resize(fyne.NewSize(600, 210))
	panel.SetTab(tab)
	tb.Cleanup(func() {
		panel.run.Reset()
		panel.Race.Stop()
	})
	return fixture{rig, panel, panel.inspectors[TreeTab].(*Tree)}
}

func (f fixture) goTo(step int64) {
	f.run.GoTo(step)
	f.reach(step)
}

func (f fixture) reach(step int64) {
	f.Until("a step", func() bool { return f.run.Frame().Steps == step })
}

// litLine returns the text on the lit band of the code.
func (f fixture) litLine() string {
	scene := f.Code.Scene()
	_, fill := board.StepColors(scene.Palette, f.run.Frame().Last.Kind)
	lit := slices.IndexFunc(scene.Shapes, func(s picture.Shape) bool { return s.Color == fill })
	band := scene.Shapes[lit].Contours[0]
	low, high := band[0], band[0]
	for _, p := range band {
		low = picture.Pt(min(low.X, p.X), min(low.Y, p.Y))
		high = picture.Pt(max(high.X, p.X), max(high.Y, p.Y))
	}
	var line strings.Builder
	for _, shape := range scene.Shapes {
		if shape.Box.Y > low.Y && shape.Box.Y < min(high.Y, scene.Bounds.H) && shape.Box.Right() < high.X {
			line.WriteString(shape.Text)
		}
	}
	return line.String()
}

func TestANarrowPanelHasTheStackUnderTheCode(t *testing.T) {
	f := open(t, 4, CodeTab)
	box := func(text string) picture.Rect {
		shapes := f.Code.Scene().Shapes
		return shapes[slices.IndexFunc(shapes, func(s picture.Shape) bool { return s.Text == text })].Box
	}
	require.Less(t, box("Call stack").Y, box("}").Y)
	f.Window.Resize(fyne.NewSize(540, 440))
	require.Greater(t, box("Call stack").Y, box("}").Y)
}

func TestTheRunningLineIsLitAndInViewAtEveryStep(t *testing.T) {
	f := open(t, 3, CodeTab)
	f.Window.Resize(fyne.NewSize(520, 130))
	for _, language := range listing.Languages() {
		f.ui.SetLanguage(language)
		for _, strategy := range engine.Strategies() {
			f.run.SetStrategy(strategy)
			program := listing.Of(strategy, language)
			for step := int64(1); f.run.Frame().Last.Kind != search.Exhausted; step++ {
				f.goTo(step)
				require.Equal(t, program.Lines[program.Line(f.run.Frame().Last.Kind)], f.litLine())
			}
		}
	}
}

func TestTheCallStackLeadsBackToItsPlacements(t *testing.T) {
	f := open(t, 8, CodeTab)
	f.See("Call stack empty")
	f.goTo(8)
	f.See("Call stack row 3  reject 1 row 2  = 3 row 1  = 1")
	f.Click("row 2  = 3")
	f.reach(6)
	f.Click("Show in Python")
	f.See("first_empty()")
}

func TestHeatColoursTheBoardOnlyWhileItsTabShows(t *testing.T) {
	f := open(t, 4, HeatTab)
	f.Click("Explore the search")
	f.See("Written most often row 2 3 row 1 2 row 3 2 row 4 1")
	require.Equal(t, board.Heat{2, 3, 2, 1}, f.run.View().Heat)
	f.SetHidden(true)
	require.Empty(t, f.run.View().Heat)
	f.SetHidden(false)
	f.Click("Code")
	require.Empty(t, f.run.View().Heat)
}

func TestARaceEndsInItsResults(t *testing.T) {
	f := open(t, 2, RaceTab)
	f.Click("Start the race")
	f.See("Race again")
	require.True(t, f.Shows("Placements 6 2 2 2 2"), f.Text())
	require.False(t, f.Shows("over"))
	f.Click("Chart backtracks")
	f.Click("Chart checks")
	f.See("Checks, log scale")
	f.run.SetStrategy(engine.MRV)
	f.Click("Boards")
	f.See("None:")
}

func TestARaceStopsWhenHiddenAndIsForgottenWithItsPuzzle(t *testing.T) {
	f := open(t, 30, RaceTab)
	f.Click("Start the race")
	f.Until("placements", func() bool { return f.Race.Lanes()[0].Placements > 0 })
	f.Click("Code")
	require.False(t, f.Race.Running())
	f.Click("Race")
	f.See("Placements over ")
	f.Click("Race again")
	f.run.Load(queensBoard(5))
	require.False(t, f.Race.Running())
	f.See("Start the race")
}

func TestAnExpandedPanelGivesWayToNewsOnTheBoard(t *testing.T) {
	f := open(t, 4, TreeTab)
	f.SetExpanded(true)
	f.run.SetStrategy(engine.MRV)
	require.True(t, f.Expanded())
	f.run.Load(queensBoard(5))
	require.False(t, f.Expanded())
	f.SetExpanded(true)
	f.run.SetRest(watch.Rest{Solved: true})
	require.False(t, f.Expanded())
}
