package gui

import "fyne.io/fyne/v2"

// Drop stands in for the system, since the test driver cannot drop files.
func (w *Window) Drop(uris ...fyne.URI) { w.dropped(fyne.Position{}, uris) }
