package gui

import (
	"context"
	"os"

	"backtrack/engine/format"
	"backtrack/gui/kit"
)

func (w *Window) paste() {
	text := w.UI.App.Clipboard().Content()
	w.read("Cannot paste", func() ([]format.Document, error) { return format.Parse(text) })
}

// OpenFile loads a file, or says why it cannot.
func (w *Window) OpenFile(path string) {
	w.read("Cannot open the file", func() ([]format.Document, error) {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		return format.Parse(string(text))
	})
}

// read opens the first of the documents that are read off the UI thread.
func (w *Window) read(failure string, read func() ([]format.Document, error)) {
	w.opening.Start(w.UI, func(context.Context, kit.Report) func() {
		docs, err := read()
		if err != nil {
			return func() { w.UI.Alert(failure, err.Error()) }
		}
		return func() { w.Open(docs[0]) }
	})
}
