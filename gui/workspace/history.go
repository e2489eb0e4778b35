package workspace

import (
	"backtrack/engine/document"
	"backtrack/engine/document/undo"
	"backtrack/gui/kit"
	"backtrack/gui/tab"
)

// Version returns the current document and where it came from.
func (w *Workspace) Version() undo.Version { return w.live.Version() }

// Document returns the current document. Do not change what it points to.
func (w *Workspace) Document() document.Document { return w.live.Document() }

// History returns the undo history. It does not change once returned.
func (w *Workspace) History() undo.History { return w.live.History() }

// SetHistory replaces the document and its history, which must not be empty.
func (w *Workspace) SetHistory(history undo.History) { w.live.SetHistory(history) }

// Edit makes a change that can be undone, unless a search is midway or it would
// change the puzzle of a game. The function gets a copy of the document to change.
func (w *Workspace) Edit(change func(*document.Document)) bool {
	if !w.Editable() {
		return false
	}
	changed, err := w.live.Edit(change)
	if err != nil {
		w.refuse(err)
		return false
	}
	if !changed {
		w.Run.Reset()
	}
	return true
}

// SetEffort records a game's time and hints, which the next autosave takes along.
func (w *Workspace) SetEffort(effort document.Effort) { w.live.SetEffort(effort) }

// refuse says why a game did not take a change, unless the error is nil.
func (w *Workspace) refuse(err error) {
	if err != nil {
		w.UI.Offer(kit.Sentence(err.Error()), kit.Button{Label: "Edit the puzzle", Click: w.switcher(tab.Edit)})
	}
}

// Undo takes back the latest change.
func (w *Workspace) Undo() {
	if w.Editable() {
		w.parts.Settle()
		w.refuse(w.live.Undo())
	}
}

// Redo makes an undone change again.
func (w *Workspace) Redo() {
	if w.Editable() {
		w.refuse(w.live.Redo())
	}
}

// Load opens a document that has no file. Undo brings the old one back.
func (w *Workspace) Load(doc document.Document) { w.LoadFrom(doc, undo.Origin{}) }

// LoadFrom is Load for a document that has an origin.
func (w *Workspace) LoadFrom(doc document.Document, origin undo.Origin) {
	w.parts.Settle()
	w.live.Load(doc, origin)
}

// Browse turns to a puzzle of a list, as [undo.History.Browse] does.
func (w *Workspace) Browse(doc document.Document, origin undo.Origin) {
	w.parts.Settle()
	w.live.Browse(doc, origin)
}

// Saved records that a version is now in a file.
func (w *Workspace) Saved(saved undo.Version, path, digest string) { w.live.Saved(saved, path, digest) }
