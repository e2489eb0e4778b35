package inspect

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/chart"
	"backtrack/engine/picture"
	"backtrack/engine/replay/tree"
	"backtrack/gui/kit"
)

// settle draws the tree until it shows all that was asked of it.
func (f fixture) settle() {
	f.Until("the tree", func() bool {
		f.Tree.Scene()
		return !f.Tree.job.Running()
	})
}

func (f fixture) nodes(kind tree.Kind) (nodes []*tree.Node) {
	f.settle()
	f.Tree.shown.root.Walk(func(n, _ *tree.Node) {
		if n.Kind == kind {
			nodes = append(nodes, n)
		}
	})
	return nodes
}

func (f fixture) where(n *tree.Node) picture.Point { return f.Tree.camera.at(chart.Place(n)) }

func (f fixture) mouse(n *tree.Node, button desktop.MouseButton) {
	event := &desktop.MouseEvent{Button: button}
	event.Position = fyne.NewPos(f.where(n).X, f.where(n).Y)
	f.Tree.MouseMoved(event)
	f.Tree.MouseDown(event)
	f.Tree.MouseUp(event)
}

func TestASmallTreeIsWholeAndAClickGoesToANode(t *testing.T) {
	f := open(t, 4, TreeTab)
	f.goTo(43)
	require.Empty(t, f.nodes(tree.Fold))
	require.Len(t, f.nodes(tree.Cut), 18)
	guesses := f.nodes(tree.Guess)
	for _, n := range guesses {
		require.True(t, f.Tree.Bounds().Contains(f.where(n)))
	}
	f.mouse(guesses[1], desktop.MouseButtonPrimary)
	f.reach(6)
	f.See("row 2 = 3: a dead end")
	require.Len(t, f.nodes(tree.Guess), 8, "what came later stays, to go back to")
	f.run.Reset()
	f.See("Play or Step")
}

func TestUnfoldingAndFoldingByHand(t *testing.T) {
	f := open(t, 8, TreeTab)
	f.Window.Resize(fyne.NewSize(700, 500))
	f.goTo(1200)
	folds := f.nodes(tree.Fold)
	require.EqualValues(t, 37, folds[0].Below.Placements)
	f.mouse(folds[0], desktop.MouseButtonPrimary)
	require.Greater(t, len(f.nodes(tree.Fold)), len(folds))
	f.mouse(f.nodes(tree.Guess)[1], desktop.MouseButtonSecondary)
	require.Len(t, f.nodes(tree.Fold), len(folds))
	f.Click("Unfold")
	require.Len(t, f.nodes(tree.Guess), 113)
	f.Click("Fold")
	require.Len(t, f.nodes(tree.Fold), len(folds))
}

func TestTheCameraFollowsADeepSearchUntilItIsDragged(t *testing.T) {
	f := open(t, 200, TreeTab)
	tipInView := func() bool {
		f.settle()
		return f.Tree.Bounds().Contains(f.where(f.Tree.shown.tip()))
	}
	for _, step := range []int64{50, 20_000, 300, 9000} {
		f.goTo(step)
		require.True(t, tipInView(), "step %d", step)
	}
	f.Tree.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(0, 900)})
	f.goTo(9001)
	require.False(t, tipInView())
	f.Click("Follow")
	require.True(t, tipInView())
	f.Click("Fit")
	for _, n := range f.nodes(tree.Guess) {
		require.True(t, f.Tree.Bounds().Contains(f.where(n)))
	}
}

func TestADeepPathIsCentredAndNamedBesideItsNodes(t *testing.T) {
	f := open(t, 24, TreeTab)
	f.run.SetStrategy(engine.Bitmask)
	f.goTo(300_000)
	f.settle()
	tip, scene := f.Tree.shown.tip(), f.Tree.Scene()
	require.True(t, f.Tree.camera.window.Inset(50, 20).Contains(f.where(tip)))
	name := f.run.Subject().CellName(tip.Cell)
	caption := scene.Shapes[slices.IndexFunc(scene.Shapes, func(s picture.Shape) bool { return s.Text == name })]
	require.Less(t, caption.Box.At(0, 0).Distance(f.where(tip)), float32(30))
	f.See("Path Forced Solution Erased Dead end")
}

func TestTheOverviewSteersAndFitKeepsThePathReadable(t *testing.T) {
	f := open(t, 40, TreeTab)
	f.Window.Resize(fyne.NewSize(1200, 500))
	f.goTo(20_000)
	f.settle()
	root := f.Tree.shown.root
	require.False(t, f.Tree.camera.window.Contains(f.where(root)))
	f.Tree.pressed(kit.Press{At: f.Tree.overview.At(0.9, 0.01)})
	require.True(t, f.Tree.camera.hasRow(root))
	f.Click("Fit")
	f.See("row 1 = 1 row 2 = 3 row 3 = 5")
	require.Zero(t, f.Tree.overview.W)
}

func TestAHiddenTreeReadsNothing(t *testing.T) {
	f := open(t, 8, CodeTab)
	f.goTo(100)
	f.settle()
	require.Nil(t, f.Tree.shown)
}

// BenchmarkDrawTree builds and paints a page-wide tree of 1,000 queens.
func BenchmarkDrawTree(b *testing.B) {
	f := open(b, 1000, TreeTab)
	f.Window.Resize(fyne.NewSize(1240, 540))
	f.goTo(20_000_000)
	f.settle()
	var painter picture.Painter
	canvas := painter.Paint(f.Tree.Scene(), nil)
	for name, aim := range map[string]func(){"following": f.Tree.Follow, "fitted": f.Tree.Fit} {
		aim()
		b.Run(name+"/build", func(b *testing.B) {
			for b.Loop() {
				f.Tree.Scene()
			}
		})
		b.Run(name+"/paint", func(b *testing.B) {
			for scene := f.Tree.Scene(); b.Loop(); {
				painter.Paint(scene, canvas)
			}
		})
	}
}
