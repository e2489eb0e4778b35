package gui_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"backtrack/gui/guitest"
)

func TestDraggingTheTimelineScrubsThroughTheSearch(t *testing.T) {
	a := start(t)
	a.Click("N-Queens")
	a.Choose("Board", "Size", "4×4")
	a.Press(fyne.KeyEnd)
	a.See("Step 43 of 43")
	timeline := a.Below("Step 43 of")

	mouse := guitest.Grab(timeline, 0.25, 0.5)
	a.See("Step 11 of 43")
	mouse.DragTo(0.75, -3)
	a.See("Step 32 of 43")
	mouse.DragTo(-1, 0.5)
	a.See("Step 0 of 43")
	mouse.DragTo(2, 0.5)
	mouse.Release()
	a.See("Step 43 of 43")
	a.wantBoard("2 4 1 3")
}

func TestDraggingTheSliderSetsTheSpeed(t *testing.T) {
	a := start(t)
	a.open(newspaper)
	slider := a.Slider()
	dragTo := func(share float32) {
		to := fyne.PointEvent{Position: fyne.NewPos(share*slider.Size().Width, 0)}
		slider.Dragged(&fyne.DragEvent{PointEvent: to})
	}
	dragTo(0)
	a.See("1 step/s")
	dragTo(0.5) // halfway from 1 to 100 million
	a.See("10k steps/s")
	dragTo(-1)
	a.Click("Play")
	a.See("Pause")
	dragTo(2) // or the search would take fourteen hours
	slider.DragEnd()
	a.See("Full speed")
	a.See("Step 50,175 of")
}

func TestTheWheelZoomsTheQueensAboutThePointer(t *testing.T) {
	a := start(t)
	a.Click("N-Queens")
	a.Choose("Board", "Size", "25×25")
	board := a.At(0.2, 0.5)
	// queenAt returns the position that a click makes of the empty board.
	queenAt := func(across, down float32) string {
		guitest.Grab(board, across, down).Release()
		defer a.Choose("Edit", "Undo")
		a.See("1 placed")
		return a.copied()
	}
	underPointer := queenAt(0.4, 0.4)
	elsewhere := queenAt(0.7, 0.7)
	require.NotEqual(t, underPointer, elsewhere)

	guitest.Wheel(board, 0.4, 0.4, 60)
	require.Equal(t, underPointer, queenAt(0.4, 0.4))
	require.NotEqual(t, elsewhere, queenAt(0.7, 0.7))

	mouse := guitest.Grab(board, 0.4, 0.4)
	mouse.DragTo(0.5, 0.5)
	mouse.Release()
	require.False(t, a.Shows("1 placed"), "a drag is no click")
	require.Equal(t, underPointer, queenAt(0.5, 0.5))

	guitest.Wheel(board, 0.7, 0.7, -600)
	require.Equal(t, elsewhere, queenAt(0.7, 0.7))
}
