package gui_test

import (
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"backtrack/engine/document"
	"backtrack/engine/document/undo"
	"backtrack/engine/enginetest"
	"backtrack/engine/format"
)

func TestAListShowsVerdictsAndFaultsAndSavesResults(t *testing.T) {
	a, dir := start(t), t.TempDir()
	clash := "55" + newspaper[2:]
	text := strings.Join([]string{newspaper, newspaper[1:], newspaper, clash, "1..............."}, "\n")
	path := writeFile(t, filepath.Join(dir, "list.txt"), text)
	a.OpenFile(path)
	a.See("line 2: 80 cells, expected 81")
	a.Press(fyne.KeyEscape)
	a.See("Puzzle 1 of 4")
	a.See("2 with one solution · 1 with several · 1 with none")
	a.Choose("List", "Next with")
	a.wantBoard(clash)
	a.Click("Puzzle 3 of 4")
	a.answer("4")
	a.seeTitle("list.txt #4")

	a.Click("Solve all…")
	a.answer(path)
	a.Click("Replace")
	a.See("would replace the list itself")
	a.Press(fyne.KeyEscape)
	a.Click("Solve all…")
	a.answer(filepath.Join(dir, "out"))
	a.See("Saved 5 results")
	a.wantFile(path, text)
	a.wantFile(filepath.Join(dir, "out.txt"), solution+"\tunique\n-\tinvalid\n"+solution+"\tunique\n-\tnone\n1")

	a.Click("Close list")
	a.wantBoard("1...............")
	if a.Shows("Puzzle 4") {
		t.Error("the bar is still there")
	}
}

func TestBrowsingKeepsOwnWork(t *testing.T) {
	a := start(t)
	a.open(newspaper)
	a.Type("1")
	a.App.Clipboard().SetContent(strings.Repeat(newspaper+"\n", 2*undo.Limit))
	a.Choose("Edit", "Paste")
	a.See("Puzzle 1 of 2,000")
	a.Type("2")
	for range 20 {
		a.Choose("List", "Next puzzle")
		a.wantBoard(newspaper)
		a.Choose("List", "Previous puzzle")
		a.wantBoard("2" + newspaper[1:])
	}
	if versions := a.Workspace(document.Sudoku).History().Versions; len(versions) != 6 {
		t.Errorf("the history has %d versions", len(versions))
	}
	for range 3 {
		a.Choose("Edit", "Undo")
	}
	a.wantBoard("1" + newspaper[1:])
	a.Click("Back to puzzle 1")
	a.See("Puzzle 1 of")
}

func TestSolveAllCanBeCancelled(t *testing.T) {
	a, rng := start(t), rand.New(rand.NewPCG(3, 4))
	text := []byte(newspaper + "\n")
	for range 200 { // loosely caged 16×16 Killers with no givens, which take long
		hard := document.FromSudoku(enginetest.RandomSudoku(rng, 16, 256, true))
		text, _ = format.Append(text, format.Backtrack, hard)
	}
	a.App.Clipboard().SetContent(string(text))
	a.Choose("Edit", "Paste")
	a.See("to check")
	a.Click("Solve all…")
	path := filepath.Join(t.TempDir(), "out.txt")
	a.answer(path)
	a.See("of 201 done")
	a.Click("Cancel")
	a.See("nothing was written")
	a.Suspend()
	if readFile(path) != "" || !a.Shows("Solve all…") {
		t.Errorf("the window reads: %s", a.Text())
	}
}

func TestAMixedListChangesTabs(t *testing.T) {
	a := start(t)
	a.App.Clipboard().SetContent(newspaper + "\n" + `{"backtrack": 1, "kind": "queens", "size": 3}`)
	a.Choose("Edit", "Paste")
	a.See("Puzzle 1 of 2")
	a.Choose("List", "Next puzzle")
	a.See("Puzzle 2 of 2")
	a.wantBoard(". . .")
	a.Choose("List", "Previous puzzle")
	a.wantBoard(newspaper)
}
