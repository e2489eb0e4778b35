package exports_test

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"backtrack/engine/document"
	"backtrack/engine/queens"
	"backtrack/engine/sudoku"
	"backtrack/gui"
	"backtrack/gui/guitest"
	"backtrack/gui/kit"
)

// An app is the whole window, and a folder to export to.
type app struct {
	*guitest.Rig
	t      *testing.T
	folder string
}

func open(t *testing.T, doc document.Document) app {
	rig := guitest.New(t)
	window := gui.NewWindow(rig.App, rig.Post)
	rig.Window = window.UI.Window
	t.Cleanup(window.Close)
	window.Open(doc)
	return app{rig, t, t.TempDir()}
}

func queensOf(n int) document.Document {
	return document.Document{Kind: document.Queens, Queens: queens.Puzzle{N: n}}
}

// export chooses an export, makes some clicks, and asks to save under a name.
func (a app) export(label, name string, clicks ...string) {
	a.Choose("File", "Export", label)
	for _, click := range clicks {
		a.Click(click)
	}
	a.Window.Canvas().Focused().(*kit.Entry).SetText(filepath.Join(a.folder, name))
	a.Click("Save")
}

func (a app) exported(name string) []byte {
	a.See("Exported " + name)
	content, err := os.ReadFile(filepath.Join(a.folder, name))
	require.NoError(a.t, err)
	return content
}

func TestEachExportWritesItsFile(t *testing.T) {
	a := open(t, queensOf(4))
	a.export("Picture", "a", "Solved, with counters", "Dark", "Export…")
	img, err := png.Decode(bytes.NewReader(a.exported("a.png")))
	require.NoError(t, err)
	red, _, _, _ := img.At(0, 0).RGBA()
	require.Equal(t, 1920, img.Bounds().Dx())
	require.Less(t, red, uint32(0x4000))

	a.export("Animation", "a", "5", "Export…")
	require.Equal(t, "GIF89a", string(a.exported("a.gif")[:6]))
	a.export("Page", "a", "Letter", "Export…")
	require.Contains(t, string(a.exported("a.pdf")), "612.00 792.00")
	a.export("Steps", "steps")
	require.Contains(t, string(a.exported("steps.csv")), ",solved,")
	a.export("Race", "race")
	require.Contains(t, string(a.exported("race.csv")), "backtracking,solved,8,4,26,")
}

func TestAWorksheetOffersOnlyTheLevelsOfItsSize(t *testing.T) {
	a := open(t, document.FromSudoku(sudoku.New(6)))
	a.export("Worksheet", "six", "Hard", "12", "Export…")
	require.Contains(t, string(a.exported("six.pdf")), "/Count 3")

	a = open(t, document.FromSudoku(sudoku.New(4)))
	a.Choose("File", "Export", "Worksheet")
	a.See("Level Easy Puzzles")
}

func TestCancellingLeavesTheOldFile(t *testing.T) {
	a := open(t, queensOf(60))
	old := filepath.Join(a.folder, "old.gif")
	require.NoError(t, os.WriteFile(old, []byte("precious"), 0o644))
	for _, cancel := range []func(){func() { a.Click("Cancel") }, func() { a.Press(fyne.KeyEscape) }} {
		a.export("Animation", "old", "Export…")
		a.Click("Replace")
		a.See("Exporting…")
		cancel()
		a.Click("The export was cancelled, and nothing was written.")
		content, err := os.ReadFile(old)
		require.NoError(t, err)
		require.Equal(t, "precious", string(content))
	}
}

func TestAFailureIsShown(t *testing.T) {
	a := open(t, queensOf(4))
	require.NoError(t, os.WriteFile(filepath.Join(a.folder, "locked.csv"), nil, 0o444))
	a.export("Steps", "locked")
	a.Click("Replace")
	a.See("Nothing was exported")
}
