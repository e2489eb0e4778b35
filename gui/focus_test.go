package gui_test

import (
	"os"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"backtrack/engine/document"
	"backtrack/gui/tab"
)

func TestTheHeaderWorksByKeyboard(t *testing.T) {
	a := start(t)
	a.TabTo("Killer")
	a.Press(fyne.KeySpace)
	a.TabTo("Edit")
	a.Press(fyne.KeyReturn)
	assert.Equal(t, tab.Edit, a.Workspace(document.Killer).Mode())

	before := a.copied()
	a.TabTo("Examples")
	a.Press(fyne.KeySpace, fyne.KeyDown, fyne.KeyReturn)
	assert.False(t, a.UI.Covered())
	assert.NotEqual(t, before, a.copied())

	a.Press(fyne.KeyEscape)
	assert.Nil(t, a.UI.Window.Canvas().Focused())
}

func TestTypingReachesTheBoardFromAnyControl(t *testing.T) {
	a := start(t)
	a.Choose("File", "Empty board")
	a.Click("Edit")
	a.Type("1")
	a.TabTo("Export")
	a.Type("2")
	assert.Nil(t, a.UI.Window.Canvas().Focused())
	assert.Equal(t, "12.", a.copied()[:3])
}

func TestTheTextSizeIsRememberedAndMustFit(t *testing.T) {
	t.Setenv("FYNE_SCALE", "2")
	folder := t.TempDir()
	first := start(t)
	first.Resume(folder)
	first.Choose("View", "Text size", "200%")
	first.See("needs a larger window")
	first.UI.Window.Resize(fyne.NewSize(3000, 1800))
	first.Choose("View", "Text size", "150%")
	assert.InDelta(t, 2000, first.UI.Window.Canvas().Size().Width, 1)
	first.Close()

	t.Setenv("FYNE_SCALE", "1")
	start(t).Resume(folder)
	assert.Equal(t, "1.5", os.Getenv("FYNE_SCALE"))
}
