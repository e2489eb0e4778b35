// Package workspace is what the Sudoku, Killer and N-Queens tabs share: a document
// with its undo history, its live verdict, its watched search, and the layout of
// the board, the side panel and the transport. A kind of puzzle adds its Parts.
package workspace

import (
	"context"

	"fyne.io/fyne/v2"

	"backtrack/engine/board"
	"backtrack/engine/document"
	"backtrack/engine/words"
	"backtrack/gui/kit"
	"backtrack/gui/watch"
)

// Parts are what one kind of puzzle brings to a bench.
type Parts struct {
	Board, Pad fyne.CanvasObject
	Card       fyne.CanvasObject // takes the narration's place until there is something to tell; may be nil

	// Subject returns the document as the search takes it, with the solution of
	// the finding drawn in if there is one.
	Subject func(*Finding) board.Subject
	// Judge returns the work of finding the document's verdict, which runs off the
	// UI thread and may deliver a fuller finding after the first.
	Judge func() func(ctx context.Context, deliver func(Finding))
	// Offers returns the buttons that go with a verdict, besides Solve now.
	Offers func(Finding) []kit.Button
	// Changed is told that the document is no longer the one given.
	Changed func(before document.Document, cause Cause)
	// Settle turns an edit that is under way into a change of the document.
	Settle func()
	// Line returns the board as shown, as one line, and a remark on it or "".
	Line func() (line, remark string)
}

// A Cause is why the document changed.
type Cause uint8

// The causes.
const (
	Edited Cause = iota
	Undone       // or redone
	Loaded
)

// A Bench holds one tab's document. Documents are never changed in place.
type Bench struct {
	UI  *kit.UI
	Run *watch.Run
	// OnChange is called whenever the history or the [Setup] may have changed.
	OnChange func()
	// OnDisplace is given a document with unsaved changes when a load takes its place.
	OnDisplace func(document.Document)

	parts   Parts
	history History
	verdict verdict
	layout  layout
	pointed bool // the cursor has moved since the search began
}

// New returns a bench with a first document. Call Assemble before using it.
func New(ui *kit.UI, doc document.Document) *Bench {
	return &Bench{
		UI: ui, Run: watch.NewRun(ui, nil), OnChange: func() {}, OnDisplace: func(document.Document) {},
		history: History{Versions: []Version{{Document: clone(doc), Origin: &Origin{}}}},
	}
}

// Assemble lays the parts out and asks for the first verdict.
func (b *Bench) Assemble(parts Parts) {
	b.parts = parts
	b.Run.Load(parts.Subject(nil))
	b.Run.Animate(parts.Board)
	b.Run.BeforeOrder = func() {
		parts.Settle()
		b.verdict.wanted = false
		b.CloseSheet()
		b.SetFolded(false)
	}
	b.Run.Listen(func() {
		b.pointed = b.pointed && b.Run.Frame().Steps > 0
		b.OnChange()
	})
	b.build()
	b.judge()
}

// Document returns the current document. Do not change what it points to.
func (b *Bench) Document() document.Document { return b.Version().Document }

// Version returns the current document and where it came from.
func (b *Bench) Version() Version { return b.history.Versions[b.history.At] }

// Shown returns the puzzle as the board shows it, with the instant solver's
// answer if that is on show.
func (b *Bench) Shown() board.Subject {
	if b.Run.Rest().Solved {
		return b.parts.Subject(b.verdict.finding)
	}
	return b.Run.Subject()
}

// Editable reports whether the puzzle may be edited now, and says why if not.
func (b *Bench) Editable() bool {
	if b.Run.Midway() {
		b.UI.Offer("The search is under way, so the puzzle is locked.", kit.Button{Label: "Reset", Click: b.Run.Reset})
	}
	return !b.Run.Midway()
}

// Edit makes a change that can be undone, unless a search is midway. The function
// gets a copy of the document to change.
func (b *Bench) Edit(change func(*document.Document)) bool {
	if !b.Editable() {
		return false
	}
	doc := clone(b.Document())
	change(&doc)
	before := b.Version()
	doc = clone(doc)
	if same(before.Document, doc) {
		b.Run.Reset()
		return true
	}
	b.history.push(Version{Document: doc, Origin: before.Origin, Unsaved: true})
	b.changed(before.Document, Edited)
	return true
}

// Settle turns an edit that is under way into a change of the document.
func (b *Bench) Settle() { b.parts.Settle() }

// Load puts a document that has no file on the bench. Undo brings the old one back.
func (b *Bench) Load(doc document.Document) { b.LoadFrom(doc, Origin{}) }

// LoadFrom is Load for a document that has an origin.
func (b *Bench) LoadFrom(doc document.Document, origin Origin) {
	b.parts.Settle()
	b.load(Version{Document: clone(doc), Origin: &origin})
}

func (b *Bench) load(v Version) {
	before := b.Version()
	if before.Unsaved != v.Unsaved || *before.Origin != *v.Origin || !same(before.Document, v.Document) {
		if before.Unsaved && !before.Browsed {
			b.OnDisplace(before.Document)
		}
		b.history.push(v)
	}
	b.changed(before.Document, Loaded)
}

func (b *Bench) changed(before document.Document, cause Cause) {
	if cause == Loaded {
		b.UI.Hush()
	}
	b.parts.Changed(before, cause)
	b.Reconsider()
	b.OnChange()
}

// Reconsider resets the search and asks for the verdict again.
func (b *Bench) Reconsider() {
	b.Run.Load(b.parts.Subject(nil))
	b.judge()
}

// Leave pauses the search and finishes any edit under way.
func (b *Bench) Leave() {
	b.parts.Settle()
	b.Run.Pause()
	b.layout.inspector.Race.Stop()
}

// Revisit answers a click on a cell during a search. Paused midway, it rewinds to
// when the cell last changed. Otherwise it offers to, since the click may be for
// something else.
func (b *Bench) Revisit(cell int) {
	jump := func() { b.Run.LastChange(cell) }
	switch heat := b.Run.Frame().Record.Heat(); {
	case cell >= len(heat) || heat[cell] == 0:
		b.Editable()
	case b.Run.Midway() && !b.Run.Playing():
		jump()
	default:
		b.UI.Offer(words.Of(heat[cell], "placement")+" in "+b.Run.Subject().CellName(cell)+" over the explored run.",
			kit.Button{Label: "Go to its last change", Click: jump})
	}
}
