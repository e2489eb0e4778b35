package gui_test

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"backtrack/engine/board"
	"backtrack/engine/document"
	"backtrack/engine/format"
	"backtrack/gui/kit"
)

// A mouse works on the Killer board.
type mouse struct {
	pad     *kit.Pad
	lattice board.Lattice
}

func (a app) emptyKiller() mouse {
	a.Click("Killer")
	a.Choose("File", "Empty board")
	for _, word := range a.Words() {
		if pad, ok := word.Owner.(*kit.Pad); ok {
			return mouse{pad, board.Fit(pad.Bounds(), 9, false)}
		}
	}
	a.tb.Fatal("no board")
	return mouse{}
}

func (m mouse) at(cell int) fyne.PointEvent {
	center := m.lattice.Cell(cell).Center()
	return fyne.PointEvent{Position: fyne.NewPos(center.X, center.Y)}
}

func (m mouse) drag(cells ...int) {
	m.pad.MouseDown(&desktop.MouseEvent{PointEvent: m.at(cells[0])})
	for i, cell := range cells[1:] {
		by := m.at(cell).Position.Subtract(m.at(cells[i]).Position)
		m.pad.Dragged(&fyne.DragEvent{PointEvent: m.at(cell), Dragged: fyne.Delta{DX: by.X, DY: by.Y}})
	}
}

func (m mouse) shiftClick(cell int) {
	m.pad.MouseDown(&desktop.MouseEvent{PointEvent: m.at(cell), Modifier: fyne.KeyModifierShift})
}

func (a app) wantCages(want string) {
	a.tb.Helper()
	var cages []string
	for _, cage := range a.Workspace(document.Killer).Document().Sudoku.Clues {
		cages = append(cages, fmt.Sprintf("{%v %d}", cage.Cells, cage.Value))
	}
	if got := fmt.Sprint(cages); got != want {
		a.tb.Fatalf("the cages are %s, want %s", got, want)
	}
}

func TestDrawingAndChangingCages(t *testing.T) {
	a := start(t)
	m := a.emptyKiller()
	m.drag(0, 2) // a quick stroke skips no cell
	a.Type("7")
	a.See("7 in 3 cells, 1 combination left: 1+2+4")
	m.drag(9, 19) // a diagonal one takes no corner
	a.Type("12")
	a.Press(fyne.KeyReturn)
	a.wantCages("[{[0 1 2] 7} {[9 19] 12}]")
	a.See("76 cells not in a cage. Sums so far: 19 of 405.")

	m.drag(1)
	a.Type("15")
	m.shiftClick(2)
	m.shiftClick(80)
	a.Press(fyne.KeyReturn)
	a.wantCages("[{[0 1 80] 15} {[9 19] 12}]")

	m.drag(40, 41)
	a.Press(fyne.KeyEscape)
	m.drag(9)
	a.Press(fyne.KeyDelete)
	a.wantCages("[{[0 1 80] 15}]")
	a.Choose("Edit", "Undo")
	a.Choose("Edit", "Undo")
	a.wantCages("[{[0 1 2] 7} {[9 19] 12}]")
}

func TestAnImpossibleSumShowsTheRange(t *testing.T) {
	a := start(t)
	a.emptyKiller().drag(0, 1)
	a.Type("18")
	a.See("2 cells cannot add up to 18: the sum must be from 3 to 17.")
	a.Press(fyne.KeyReturn)
	a.See("No solution")
}

func TestCopyingAKillerKeepsItsGivens(t *testing.T) {
	a := start(t)
	a.Click("Killer")
	if line := a.copied(); !strings.HasPrefix(line, "3x3::k:") {
		t.Errorf("copied %s", line)
	}
	a.Click("Digits")
	a.Type("5")
	docs, err := format.Parse(a.copied())
	shown := a.Workspace(document.Killer).Document().Sudoku
	if err != nil || !docs[0].Sudoku.Equal(shown) || docs[0].Sudoku.Givens[0] != 5 {
		t.Errorf("got %v, %v", docs, err)
	}
}

func TestTheVerdictFollowsASumAsItIsTyped(t *testing.T) {
	a := start(t)
	a.Click("Killer")
	a.See("Exactly one solution")
	a.Type("15")
	a.See("No solution")
	a.See("1 more than 405")
	a.Press(fyne.KeyEscape)
	a.See("Exactly one solution")
}

func TestACageTakesSeveralStrokesAndMistakes(t *testing.T) {
	a := start(t)
	m := a.emptyKiller()
	m.drag(0, 3)
	a.Type("-")
	m.drag(1, 10)
	a.Type("20")
	m.drag(19, 10)
	a.Type("7")
	a.Press(fyne.KeyReturn)
	a.wantCages("[{[0 1 2] 20} {[10 19] 7}]")
	a.See("That took r2c2 from the cage of 20.")
}

func TestThePiecesOfACageShareALetter(t *testing.T) {
	a := start(t)
	m := a.emptyKiller()
	m.drag(0, 10)
	a.Type("5")
	m.drag(1, 9)
	a.Type("9")
	a.See("5a a 9b b")
}

func TestAnEntryRubsOutTheNotesOfItsCage(t *testing.T) {
	a := start(t)
	a.emptyKiller().drag(20, 30) // r3c3 and r4c4 share no unit
	a.Type("10")
	a.Choose("Board", "Try it yourself")
	a.Click("Fill notes")
	a.Type("1")
	if notes := a.Workspace(document.Killer).Document().Notes[20]; notes.Has(1) || !notes.Has(9) {
		t.Errorf("r3c3 has the notes %v", notes)
	}
}
