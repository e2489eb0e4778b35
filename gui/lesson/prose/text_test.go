package prose_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/require"

	"backtrack/gui/guitest"
	"backtrack/gui/kit"
	"backtrack/gui/lesson/prose"
)

func TestSelectingAndCopying(t *testing.T) {
	const size, width = 20, 200
	rig := guitest.New(t)
	rig.Window = rig.App.NewWindow("")
	text := prose.NewText(kit.NewUI(rig.App, rig.Window, rig.Post))
	rig.Window.SetContent(container.NewWithoutLayout(text))
	source := prose.Source{Heading: "Pruning", Body: "There are *9^64^* grids, and `solve` visits few.\nÉnd."}
	text.Set(source, size)
	text.Resize(fyne.NewSize(width, prose.Height(source, width, size)))
	copied := func() string {
		text.TypedShortcut(&fyne.ShortcutCopy{})
		return rig.App.Clipboard().Content()
	}
	at := func(x, y float32) fyne.PointEvent { return fyne.PointEvent{Position: fyne.NewPos(x, y)} }

	text.DoubleTapped(new(at(30, 10)))
	require.Equal(t, "Pruning", copied())

	firstLine := prose.Height(prose.Source{Heading: source.Heading, Body: "x"}, width, size) - size/2
	start := at(fyne.MeasureText("There ", size, fyne.TextStyle{}).Width, firstLine)
	text.MouseDown(&desktop.MouseEvent{PointEvent: start, Button: desktop.MouseButtonPrimary})
	text.Dragged(&fyne.DragEvent{PointEvent: at(0, 1000)})
	require.Equal(t, "are 9^64 grids, and solve visits few.\nÉnd.", copied())
	text.Dragged(&fyne.DragEvent{PointEvent: at(-5, -5)})
	require.Equal(t, "Pruning\nThere ", copied())

	text.TypedShortcut(&fyne.ShortcutSelectAll{})
	require.Equal(t, "Pruning\nThere are 9^64 grids, and solve visits few.\nÉnd.", copied())
}
