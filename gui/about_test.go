package gui_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"backtrack/assets"
)

func TestAboutShowsTheLicences(t *testing.T) {
	a := start(t)
	a.Choose("Help", "About")
	a.See("The Go Authors")
	a.Click("fyne.io/fyne/v2")
	a.See("Fyne.io developers")
	a.Press(fyne.KeyEscape)
	if a.UI.Covered() {
		t.Error("Escape did not close the dialog")
	}
	isRoboto := func(n assets.Notice) bool { return n.Name == "Font: Roboto" && n.Text != "" }
	if !slices.ContainsFunc(assets.Notices(), isRoboto) {
		t.Error("the notices lack the window's font")
	}
}
