package gui_test

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestQueensAreKeptAndCounted(t *testing.T) {
	a := start(t)
	a.Click("N-Queens")
	a.Click("Count all")
	a.See("92 solutions, or 12 up to rotation and reflection")
	a.Type("00042")
	if a.Shows("92 solutions") {
		t.Error("a stale count is on show")
	}
	a.Press(fyne.KeyEnd)
	a.See("every rule holds")
	a.wantBoard("5 1 8 4 2 7 3 6")
}

func TestQueensWithNoSolutionSayWhy(t *testing.T) {
	a := start(t)
	a.Click("N-Queens")
	a.Choose("Examples", "Three queens")
	a.Click("Why not?")
	a.See("Even the empty board has none")
	a.Choose("Examples", "A hidden dead end")
	a.Click("Why not?")
	a.See("though either alone can be completed")
	a.Click("Lift r3c6")
	a.Until("a verdict", func() bool { return a.Shows("2 placed") })
}

func TestALongCountCanBeCancelled(t *testing.T) {
	a := start(t)
	a.Click("N-Queens")
	a.Choose("Board", "Size", "25×25")
	for range 4 {
		a.Click("−")
	}
	a.Click("Count all")
	a.Click("Cancel")
	a.See("Count every way")
}

func TestOneActionSearchesTheWholeTree(t *testing.T) {
	a := start(t)
	a.Click("N-Queens")
	a.Click("Search the whole tree")
	a.See("92 solutions")
	a.See("2,056")
}

func TestQueensCanBePlayedWithoutBecomingGivens(t *testing.T) {
	a := start(t)
	a.Click("N-Queens")
	a.Choose("Board", "Size", "4×4")
	a.Press(fyne.KeyF4)
	a.Type("1")
	a.See("3 queens to go")
	a.Click("Check")
	a.See("A dead end")
	a.Click("Undo")
	for range 4 {
		a.Click("Hint")
		a.See("leads to a solution")
		a.Press(fyne.KeyReturn)
	}
	a.See("Solved: no queen attacks another")
	a.Press(fyne.KeyF3)
	a.wantBoard(". . . .")
	a.Press(fyne.KeyF4)
	a.See("Solved: no queen attacks another")
}
