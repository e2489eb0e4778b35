package board_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/sudoku"
)

func TestZoomKeepsItsPointAndReachesEveryCell(t *testing.T) {
	window := board.Fit(picture.Rect{W: 600, H: 600}, 16, false)
	at := window.Cell(100).Center()
	zoom := board.Zoom{}.By(2, window, at)
	require.InDelta(t, 0, zoom.Apply(window).Cell(100).Center().Distance(at), 0.01)
	for cell := range 256 {
		zoom = zoom.Showing(cell, 16)
		require.True(t, window.Contains(zoom.Apply(window).Cell(cell).Center()), cell)
	}
	require.Zero(t, zoom.By(0.1, window, at))
}

func TestNotesAreDigitsHoweverSmallTheCell(t *testing.T) {
	scene := picture.NewScene(300, 300, 1, picture.Light())
	notes := slices.Repeat([]sudoku.Mask{0b1111_1100_0000_0000}, 256)
	board.Sudoku{Puzzle: sudoku.New(16), Notes: notes}.Draw(scene, scene.Bounds, board.View{})
	text := strings.Join(scene.Texts(), "")
	require.NotContains(t, text, "(")
	require.Equal(t, 256, strings.Count(text, "G"))
}
