package workspace

import (
	"backtrack/engine/document"
	"backtrack/engine/document/undo"
)

// Version returns the current document and where it came from.
func (w *Workspace) Version() undo.Version { return w.history.Current() }

// Document returns the current document. Do not change what it points to.
func (w *Workspace) Document() document.Document { return w.Version().Document }

// History returns the undo history. It does not change once returned.
func (w *Workspace) History() undo.History { return w.history }

// SetHistory replaces the document and its history, which must not be empty.
func (w *Workspace) SetHistory(history undo.History) {
	before := w.Document()
	w.history = history
	w.changed(before, Loaded)
}

// Edit makes a change that can be undone, unless a search is midway. The function
// gets a copy of the document to change.
func (w *Workspace) Edit(change func(*document.Document)) bool {
	if !w.Editable() {
		return false
	}
	before := w.Document()
	if w.history.Edit(change) {
		w.changed(before, Edited)
	} else {
		w.Run.Reset()
	}
	return true
}

// Undo takes back the latest change.
func (w *Workspace) Undo() {
	if w.Editable() {
		w.parts.Settle()
		w.move(w.history.Undo)
	}
}

// Redo makes an undone change again.
func (w *Workspace) Redo() {
	if w.Editable() {
		w.move(w.history.Redo)
	}
}

func (w *Workspace) move(step func() bool) {
	before := w.Document()
	if step() {
		w.changed(before, Undone)
	}
}

// Load opens a document that has no file. Undo brings the old one back.
func (w *Workspace) Load(doc document.Document) { w.LoadFrom(doc, undo.Origin{}) }

// LoadFrom is Load for a document that has an origin.
func (w *Workspace) LoadFrom(doc document.Document, origin undo.Origin) {
	w.load(func() bool { return w.history.Load(doc, origin) })
}

// Browse turns to a puzzle of a list, as [undo.History.Browse] does.
func (w *Workspace) Browse(doc document.Document, origin undo.Origin) {
	w.load(func() bool { return w.history.Browse(doc, origin) })
}

func (w *Workspace) load(replace func() (displaced bool)) {
	w.parts.Settle()
	before := w.Document()
	if replace() {
		w.OnDisplace(before)
	}
	w.changed(before, Loaded)
}

// Saved records that a version is now in a file.
func (w *Workspace) Saved(saved undo.Version, path, digest string) {
	w.history.Saved(saved, path, digest)
	w.OnChange()
}
