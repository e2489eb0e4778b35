package gui_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"backtrack/engine/document"
	"backtrack/gui/kit"
)

const smallFile = `{"backtrack": 1, "kind": "sudoku", "size": 4, "givens": ["....", "....", "....", "...4"]}`

func writeFile(tb testing.TB, path, text string) string {
	tb.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}

func readFile(path string) string {
	text, _ := os.ReadFile(path) // a missing file reads as ""
	return string(text)
}

func (a app) seeTitle(start string) {
	a.tb.Helper()
	a.Until("the title "+start, func() bool { return strings.HasPrefix(a.UI.Window.Title(), start) })
}

func (a app) openFile(path string) {
	a.tb.Helper()
	a.OpenFile(path)
	a.seeTitle(filepath.Base(path))
}

// answer types into the field of the dialog on show, and presses Enter.
func (a app) answer(text string) {
	a.tb.Helper()
	field, asked := a.UI.Window.Canvas().Focused().(*kit.Entry)
	if !asked {
		a.tb.Fatalf("nothing is asked; the window reads: %s", a.Text())
	}
	field.SetText(text)
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
}

func (a app) wantFile(path, part string) {
	a.tb.Helper()
	if text := readFile(path); !strings.Contains(text, part) {
		a.tb.Fatalf("%s lacks %s: %s", path, part, text)
	}
}

func TestSaveOpenAndRecent(t *testing.T) {
	a := start(t)
	path := filepath.Join(t.TempDir(), "mine.backtrack")
	a.open(newspaper)
	a.Type("1")
	a.seeTitle("*Untitled")
	a.Choose("File", "Title")
	a.answer(`Monday's "hard" one`)
	a.Choose("File", "Save")
	a.answer(strings.TrimSuffix(path, ".backtrack"))
	a.seeTitle(`Monday's "hard" one — mine.backtrack`)

	a.Type("2")
	a.seeTitle("*Monday")
	a.Choose("Edit", "Undo")
	a.seeTitle("Monday")
	a.Choose("Edit", "Redo")
	a.Choose("File", "Save")
	a.Type("4")
	a.Choose("File", "Save") // while the first is under way
	a.seeTitle("Monday")
	a.wantFile(path, `"14..7...."`)

	a.Choose("File", "Empty board")
	a.Click("Killer")
	a.Choose("File", "Recent", "mine.backtrack")
	a.seeTitle("Monday")
	a.wantBoard("14" + newspaper[2:])
}

func TestSaveAsksUnlessTheFileIsTheBoardsOwn(t *testing.T) {
	for name, c := range map[string]struct {
		file, text string
		then       func(app)
	}{
		"plain text":         {"p.txt", newspaper, func(app) {}},
		"text in disguise":   {"p.backtrack", "# my remarks\n" + newspaper, func(app) {}},
		"our form as .json":  {"p.json", smallFile, func(app) {}},
		"a list":             {"p.backtrack", smallFile + "\n" + smallFile, func(app) {}},
		"undo past the load": {"p.backtrack", smallFile, func(a app) { a.Choose("Edit", "Undo") }},
		"an example":         {"p.backtrack", smallFile, func(a app) { a.Choose("Examples", "") }},
		"an empty board":     {"p.backtrack", smallFile, func(a app) { a.Choose("File", "Empty board") }},
		"another tab":        {"p.backtrack", smallFile, func(a app) { a.Click("N-Queens") }},
		"a paste": {"p.backtrack", smallFile, func(a app) {
			a.App.Clipboard().SetContent(newspaper)
			a.Choose("Edit", "Paste")
			a.See("30 givens")
		}},
	} {
		t.Run(name, func(t *testing.T) {
			a := start(t)
			path := writeFile(t, filepath.Join(t.TempDir(), c.file), c.text)
			a.openFile(path)
			c.then(a)
			a.Type("1")
			a.Choose("File", "Save")
			a.See("Save as")
			a.Suspend()
			if readFile(path) != c.text {
				t.Errorf("the file became %s", readFile(path))
			}
		})
	}
}

func TestUndoReturnsToTheEarlierFile(t *testing.T) {
	a, dir := start(t), t.TempDir()
	first := writeFile(t, filepath.Join(dir, "a.backtrack"), smallFile)
	second := writeFile(t, filepath.Join(dir, "b.backtrack"), smallFile)
	a.openFile(first)
	a.Type("2")
	a.openFile(second)
	a.Choose("Edit", "Undo")
	a.seeTitle("*a.backtrack")
	a.Choose("File", "Save")
	a.See("Saved a.backtrack")
	a.wantFile(first, `"2..."`)
	a.wantFile(second, smallFile)
}

func TestSaveSparesAChangedOrNewerFile(t *testing.T) {
	a := start(t)
	path := writeFile(t, filepath.Join(t.TempDir(), "p.backtrack"), smallFile)
	a.openFile(path)
	a.Type("1")
	changed := strings.Replace(smallFile, "...4", "...3", 1)
	newer := `{"backtrack": 99, "kind": "kakuro"}`
	writeFile(t, path, changed)
	a.Choose("File", "Save")
	a.See("The file has changed")
	a.wantFile(path, changed)
	a.Click("Replace")
	a.See("Saved p.backtrack")
	a.wantFile(path, `"1..."`)

	writeFile(t, path, newer)
	a.Choose("File", "Save As")
	a.answer(path)
	a.Click("Replace")
	a.See("saved by a newer Backtrack")
	a.wantFile(path, newer)
}

func TestAFailedSaveKeepsTheMark(t *testing.T) {
	a := start(t)
	path := writeFile(t, filepath.Join(t.TempDir(), "p.backtrack"), smallFile)
	a.openFile(path)
	if err := os.Chmod(path, 0o400); err != nil {
		t.Fatal(err)
	}
	a.Type("1")
	a.Choose("File", "Save")
	a.See("Nothing was saved")
	a.seeTitle("*p.backtrack")
	a.wantFile(path, smallFile)
}

func TestAFailedOpenChangesNothing(t *testing.T) {
	a, dir := start(t), t.TempDir()
	a.open(newspaper)
	huge := writeFile(t, filepath.Join(dir, "huge.txt"), "")
	if err := os.Truncate(huge, 257<<20); err != nil {
		t.Fatal(err)
	}
	for path, message := range map[string]string{
		filepath.Join(dir, "gone.txt"): "gone.txt: ",
		huge:                           "256 MiB",
		writeFile(t, filepath.Join(dir, "short.txt"), newspaper[1:]):         "short.txt: line 1: 80 cells",
		writeFile(t, filepath.Join(dir, "a.png"), "\x89PNG\x00"):             "binary file",
		writeFile(t, filepath.Join(dir, "new.backtrack"), `{"backtrack":7}`): "new.backtrack: line 1: saved by a newer",
	} {
		a.Drop(storage.NewFileURI(path))
		a.See(message)
		a.Press(fyne.KeyEscape)
		a.wantBoard(newspaper)
	}
	if versions := a.Workspace(document.Sudoku).History().Versions; len(versions) != 2 {
		t.Errorf("the history has %d versions", len(versions))
	}
}
