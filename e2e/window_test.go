//go:build cgo

package e2e_test

import (
	"strings"
	"testing"

	"backtrack/gui/guitest/desktop"
)

// Wikipedia's example, from its article on Sudoku.
const (
	newspaper = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	solution  = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
)

// centre returns the middle of a square of an n×n board, in the window at its
// first size.
func centre(n, row, col int) (x, y int) {
	const left, top, side = 46, 97, 474
	return left + side*(2*col-1)/(2*n), top + side*(2*row-1)/(2*n)
}

func TestRealWindowSolvesATypedSudoku(t *testing.T) {
	d := desktop.New(t)
	app := d.Launch(binary)
	d.Press("ctrl+n", "KP_5", "3")
	app.Click(centre(9, 1, 5))
	d.Type(newspaper[4:])
	d.SeeBoard(newspaper)

	d.Press("Next", "Next")
	d.SeeBoard("531" + newspaper[3:])
	d.Type("9") // a stray key
	d.Press("Prior")
	d.SeeBoard(newspaper)

	d.Press("space")
	d.Until("a guess", func() bool { return strings.HasPrefix(d.Board(), "5312") })
	d.Press("End")
	d.SeeBoard(solution)

	d.Press("Delete")
	d.SeeBoard(newspaper[:80] + ".")
	d.Press("ctrl+z", "ctrl+Return")
	d.SeeBoard(solution)
	d.Press("ctrl+shift+z")
	d.SeeBoard(newspaper[:80] + ".")

	d.SetClipboard("1.....4.........")
	d.Press("ctrl+v")
	d.Xdotool("sleep", "0.5")
	d.SeeBoard("1.....4.........")
}

func TestRealWindowCompletesNaucksQueens(t *testing.T) {
	d := desktop.New(t)
	app := d.Launch(binary)
	d.Press("ctrl+3")
	app.Click(centre(8, 4, 4))
	app.Click(centre(8, 5, 2))
	d.SeeBoard(". . . 4 2 . . .")
	d.Press("End")
	d.SeeBoard("5 1 8 4 2 7 3 6")
	d.Press("ctrl+End")
	d.SeeBoard("5 7 1 4 2 8 6 3")
}

func TestRealWindowDrawsCages(t *testing.T) {
	d := desktop.New(t)
	app := d.Launch(binary)
	d.Press("ctrl+2", "ctrl+n")
	app.Point(centre(9, 1, 1))
	d.Xdotool("mousedown", "1")
	app.Point(centre(9, 1, 2))
	d.Xdotool("mouseup", "1")
	d.Type("3")
	d.Press("Return")
	d.Xdotool("keydown", "shift", "key", "Right", "sleep", "0.2", "keyup", "shift")
	d.Type("17")
	d.Press("Return")
	if line := d.Board(); !strings.HasPrefix(line, "3x3::k:768:768:4353:4353:0:") {
		t.Errorf("the board is %s", line)
	}
}
