package workspace

import (
	"slices"

	"backtrack/engine/document"
	"backtrack/engine/sudoku"
)

// MaxUndo is how many changes can be undone. It covers typing a 25×25 grid.
const MaxUndo = 1000

// A Version is a document as it once was.
type Version struct {
	Document document.Document
	// Origin is shared by all the versions that come of one load. It is never nil.
	Origin *Origin
	// Unsaved says that the document is not as it was loaded or last saved.
	Unsaved bool
	// Browsed says that it was only turned to in a list, so the next may take its place.
	Browsed bool
}

// A History is a bench's versions, oldest first. Those after At were undone.
type History struct {
	Versions []Version
	At       int
}

// push never writes to the old slice, which an autosave may be reading.
func (h *History) push(v Version) {
	end := h.At + 1
	if v.Browsed && h.Versions[h.At].Browsed {
		end--
	}
	kept := h.Versions[max(0, end-MaxUndo):end]
	h.Versions, h.At = append(slices.Clip(kept), v), len(kept)
}

// History returns the undo history. It does not change once returned.
func (b *Bench) History() History { return b.history }

// SetHistory replaces the document and its history, which must not be empty.
func (b *Bench) SetHistory(history History) {
	before := b.Document()
	b.history = history
	b.changed(before, Loaded)
}

// Undo takes back the latest change.
func (b *Bench) Undo() { b.travel(-1) }

// Redo makes an undone change again.
func (b *Bench) Redo() { b.travel(1) }

func (b *Bench) travel(by int) {
	if !b.Editable() {
		return
	}
	if by < 0 {
		b.parts.Settle()
	}
	if to, before := b.history.At+by, b.Document(); to >= 0 && to < len(b.history.Versions) {
		b.history.At = to
		b.changed(before, Undone)
	}
}

// same reports whether two clones are equal.
func same(a, b document.Document) bool {
	return a.Kind == b.Kind && a.Title == b.Title && a.Sudoku.Equal(b.Sudoku) && slices.Equal(a.Entries, b.Entries) &&
		slices.Equal(a.Notes, b.Notes) && a.Queens.N == b.Queens.N && slices.Equal(a.Queens.Placed, b.Queens.Placed)
}

// clone returns a copy that shares no memory with the document, and in which
// whatever is empty is nil, so that equal documents compare as equal.
func clone(doc document.Document) document.Document {
	doc.Sudoku, doc.Queens = doc.Sudoku.Clone(), doc.Queens.Clone()
	doc.Entries, doc.Notes = slices.Clone(doc.Entries), slices.Clone(doc.Notes)
	if doc.Entries.Filled() == 0 {
		doc.Entries = nil
	}
	if !slices.ContainsFunc(doc.Notes, func(m sudoku.Mask) bool { return m != 0 }) {
		doc.Notes = nil
	}
	if len(doc.Sudoku.Clues) == 0 {
		doc.Sudoku.Clues = nil
	}
	if len(doc.Queens.Placed) == 0 {
		doc.Queens.Placed = nil
	}
	return doc
}
