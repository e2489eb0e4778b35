package gui_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"backtrack/engine/document"
	"backtrack/engine/enginetest"
	"backtrack/engine/search"
	"backtrack/engine/sudoku"
	"backtrack/gui"
	"backtrack/gui/guitest"
	"backtrack/gui/kit"
)

// Wikipedia's example, from its article on Sudoku.
const (
	newspaper = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	solution  = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
)

// An app is the whole window on the test driver.
type app struct {
	*guitest.Rig
	*gui.Window
	tb testing.TB
}

func start(tb testing.TB) app {
	rig := guitest.New(tb)
	window := gui.NewWindow(rig.App, rig.Post)
	rig.Window = window.UI.Window
	tb.Cleanup(window.Close)
	return app{rig, window, tb}
}

func (a app) open(line string) { a.Open(document.FromSudoku(enginetest.Sudoku(a.tb, line))) }

func (a app) copied() string {
	a.Choose("Edit", "Copy")
	return a.App.Clipboard().Content()
}

func (a app) wantBoard(want string) {
	a.tb.Helper()
	if got := a.copied(); got != want {
		a.tb.Fatalf("the board is %s, want %s", got, want)
	}
}

func TestTypingAPuzzleStraightThrough(t *testing.T) {
	a := start(t)
	a.Choose("File", "Empty board")
	a.See("An empty board")
	a.Type("a" + strings.ReplaceAll(newspaper[:40], ".", "0"))
	a.See("Several solutions")
	a.Type(newspaper[40:])
	if a.Shows("Several solutions") {
		t.Error("a stale verdict is on show")
	}
	a.See("Exactly one solution 30 givens")
	a.wantBoard(newspaper)

	a.Press(fyne.KeyBackspace, fyne.KeyBackspace)
	a.wantBoard(newspaper[:79] + "..")
	a.Choose("Edit", "Undo")
	a.Choose("Edit", "Undo")
	a.Choose("Edit", "Redo")
	a.wantBoard(newspaper[:80] + ".")
	a.Click("7")
	a.See("No solution")
}

func TestARunLocksTheBoardUntilItEnds(t *testing.T) {
	a := start(t)
	a.open(newspaper)
	a.Click("Step")
	a.See("The first empty cell is row 1, column 3.")
	a.Type("9")
	a.See("the puzzle is locked")
	a.wantBoard(newspaper)

	a.Press(fyne.KeyEnd)
	a.See("4,208 placements, 4,157 backtracks and 37,652 checks")
	a.wantBoard(solution)
	a.Click("Next")
	a.See("that solution was the only one")

	a.Type("1")
	a.wantBoard("1" + newspaper[1:])
}

func TestSteppingBackShowsTheSameAsSteppingForward(t *testing.T) {
	a := start(t)
	a.open(newspaper)
	read := func(keys ...fyne.KeyName) string {
		a.Press(keys...)
		a.See("Step 18 of 50,175")
		return a.Workspace(document.Sudoku).Run.Sentence() + a.copied()
	}
	forward := read(slices.Repeat([]fyne.KeyName{fyne.KeyPageDown}, 18)...)
	a.Press(fyne.KeyPageDown, fyne.KeyPageDown)
	a.See("Step 20 of")
	if back := read(fyne.KeyPageUp, fyne.KeyPageUp); back != forward {
		t.Errorf("forward: %s\nback: %s", forward, back)
	}
}

func TestChangingStrategyRestarts(t *testing.T) {
	a := start(t)
	a.open(newspaper)
	a.Press(fyne.KeyPageDown, fyne.KeyPageDown)
	a.See("Step 2 of")
	a.Click("Bitmask")
	a.wantBoard(newspaper)
	a.Click("Step")
	a.See("Its candidates are 1, 2, 4.")
	a.See("AND 1 1 0 1 0 0 0 0 0")
}

func TestSizesAndTabsLoseNothing(t *testing.T) {
	a := start(t)
	a.open(newspaper)
	a.Choose("Board", "Size", "16×16")
	a.Type("g")
	a.wantBoard("G" + strings.Repeat(".", 255))
	a.Click("N-Queens")
	a.Click("Sudoku")
	a.Choose("Edit", "Undo")
	a.Choose("Edit", "Undo")
	a.wantBoard(newspaper)
}

func TestABadPasteChangesNothing(t *testing.T) {
	a := start(t)
	a.open(newspaper)
	a.App.Clipboard().SetContent(newspaper[1:])
	a.Choose("Edit", "Paste")
	a.See("80 cells, expected 81")
	a.Type("1")
	a.Press(fyne.KeyEscape)
	a.wantBoard(newspaper)
}

func TestEditLeavesTheVerdictAndSolveNow(t *testing.T) {
	a := start(t)
	a.open(newspaper)
	a.Click("Edit")
	a.Click("Solve now")
	a.Until("the answer", func() bool { return a.copied() == solution })
	if a.Shows("Backtracks") || !a.Shows("Exactly one solution") {
		t.Errorf("the window reads: %s", a.Text())
	}
}

func TestNewPuzzlesHaveTheirLevel(t *testing.T) {
	a := start(t)
	a.Choose("File", "New puzzle", "Hard")
	a.See("givens · hard")
	if count, _ := sudoku.Count(t.Context(), enginetest.Sudoku(t, a.copied()), 2); count != 1 {
		t.Errorf("%d solutions", count)
	}
}

func TestEditEndsARunAndSteppingReturnsToWatch(t *testing.T) {
	a := start(t)
	a.open(newspaper)
	a.Press(fyne.KeyPageDown, fyne.KeyPageDown)
	a.See("Step 2 of")
	a.Click("Edit")
	a.Press(fyne.KeyPageDown)
	a.See("Step 1 of")
}

func TestGoingToAStepPassesSolutionsAndSaysWhereTheSearchEnds(t *testing.T) {
	a := start(t)
	a.open(newspaper)
	a.Press(fyne.KeyEnd)
	a.See("Step 50,175 of 50,175")
	a.Press(fyne.KeyHome)
	a.Choose("Run", "Previous dead end")
	a.See("There is no earlier dead end")
	goTo := func(step string) {
		a.Choose("Run", "Go to step")
		a.Rig.Window.Canvas().Focused().(*kit.Entry).SetText(step)
		a.Click("OK")
	}
	goTo("50,200")
	a.See("Step 50,200")
	goTo("99,999")
	a.See("The search ends before step 99,999.")
	if frame := a.Workspace(document.Sudoku).Run.Frame(); frame.Last.Kind != search.Exhausted || frame.Solutions != 1 {
		t.Errorf("it stopped at %+v", frame.State)
	}
}
