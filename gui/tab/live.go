package tab

import (
	"errors"
	"slices"

	"backtrack/engine/document"
	"backtrack/engine/document/undo"
)

// ErrLocked says that an edit would have changed the puzzle of a game.
var ErrLocked = errors.New("the puzzle is locked during a game")

// A Cause is why a tab changed.
type Cause uint8

// The causes. The first three change the document.
const (
	Edited Cause = iota
	Undone       // or redone
	Loaded
	Switched // to another mode
	Saved    // to a file
)

// A Change is the one event that a tab sends, once it has changed.
type Change struct {
	Cause     Cause
	Before    document.Document
	From      Mode // the mode before
	Displaced bool // a load took the place of Before, which had unsaved changes
}

// Live is a tab while it is open: its document, its undo history and its mode.
// Only SetMode changes the mode, so a new puzzle opens in the mode you are in.
type Live struct {
	// OnChange is called once for each change.
	OnChange func(Change)

	history undo.History
	mode    Mode
	modes   []Mode
}

// NewLive returns a tab in Watch, which offers Edit too.
func NewLive(doc document.Document) *Live {
	return &Live{OnChange: func(Change) {}, history: undo.New(doc), modes: []Mode{Edit, Watch}}
}

// OfferPlay adds Play to the tab's modes.
func (l *Live) OfferPlay() { l.modes = []Mode{Edit, Watch, Play} }

// Modes returns the tab's modes, in the order of their switch.
func (l *Live) Modes() []Mode { return l.modes }

// Mode returns the mode that the tab is in.
func (l *Live) Mode() Mode { return l.mode }

// History returns the undo history. It does not change once returned.
func (l *Live) History() undo.History { return l.history }

// Version returns the current document and where it came from.
func (l *Live) Version() undo.Version { return l.history.Current() }

// Document returns the current document. Do not change what it points to.
func (l *Live) Document() document.Document { return l.history.Current().Document }

func (l *Live) begin(cause Cause) Change {
	return Change{Cause: cause, Before: l.Document(), From: l.mode}
}

// SetMode switches to a mode, if the tab has it.
func (l *Live) SetMode(mode Mode) {
	if mode != l.mode && slices.Contains(l.modes, mode) {
		change := l.begin(Switched)
		l.mode = mode
		l.OnChange(change)
	}
}

// Edit makes a change that can be undone, and reports whether it changed anything.
// The function gets a copy of the document to change. In a game, an edit to the
// givens or the clues changes nothing and returns [ErrLocked].
func (l *Live) Edit(edit func(*document.Document)) (changed bool, err error) {
	history := l.history
	if !history.Edit(edit) {
		return false, nil
	}
	err = l.adopt(history, Edited)
	return err == nil, err
}

// Undo takes back the latest change, if there is one. In a game it stops with
// [ErrLocked] at an edit to the puzzle, but it does take back a load.
func (l *Live) Undo() error { return l.move((*undo.History).Undo) }

// Redo makes an undone change again, if there is one, and stops as Undo does.
func (l *Live) Redo() error { return l.move((*undo.History).Redo) }

func (l *Live) move(step func(*undo.History) bool) error {
	history := l.history
	if !step(&history) {
		return nil
	}
	return l.adopt(history, Undone)
}

// adopt turns to a history, unless that would edit the puzzle of a game.
func (l *Live) adopt(history undo.History, cause Cause) error {
	change := l.begin(cause)
	from, to := l.Version(), history.Current()
	if l.mode == Play && to.Origin == from.Origin && !to.Document.Sudoku.Equal(from.Document.Sudoku) {
		return ErrLocked
	}
	l.history = history
	l.OnChange(change)
	return nil
}

// SetEffort records a game's time and hints. It sends no change, since that is not a move.
func (l *Live) SetEffort(effort document.Effort) { l.history.SetEffort(effort) }

// Load opens a document. Undo brings the old one back.
func (l *Live) Load(doc document.Document, origin undo.Origin) {
	change := l.begin(Loaded)
	change.Displaced = l.history.Load(doc, origin)
	l.OnChange(change)
}

// Browse turns to a puzzle of a list, as [undo.History.Browse] does.
func (l *Live) Browse(doc document.Document, origin undo.Origin) {
	change := l.begin(Loaded)
	change.Displaced = l.history.Browse(doc, origin)
	l.OnChange(change)
}

// SetHistory replaces the document and its history, which must not be empty.
func (l *Live) SetHistory(history undo.History) {
	change := l.begin(Loaded)
	l.history = history
	l.OnChange(change)
}

// Saved records that a version is now in a file.
func (l *Live) Saved(saved undo.Version, path, digest string) {
	l.history.Saved(saved, path, digest)
	l.OnChange(l.begin(Saved))
}
