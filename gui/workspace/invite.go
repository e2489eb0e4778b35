package workspace

import (
	"fyne.io/fyne/v2/theme"

	"backtrack/engine/document"
	"backtrack/engine/words"
	"backtrack/gui/kit"
	"backtrack/gui/tab"
)

// Welcome points a newcomer to the lesson and to pasting, until the puzzle or the
// mode changes, or a search begins.
func (w *Workspace) Welcome() {
	w.welcoming = true
	w.layout.welcome.Refresh()
	w.showPanels()
}

func (w *Workspace) endWelcome() {
	w.welcoming = false
	w.showPanels()
}

func (w *Workspace) welcome() notice {
	return notice{
		title: "New here?", detail: "Start with Play, or…", tone: kit.Accent,
		buttons: append(w.pointers(),
			kit.Button{Label: "Dismiss", Icon: theme.CancelIcon(), Style: kit.Flat, Click: w.endWelcome}),
	}
}

func (w *Workspace) pointers() []kit.Button {
	return []kit.Button{{Label: "Paste a puzzle", Click: w.OnPaste}, {Label: "Learn how", Click: w.OnLearn}}
}

// blank reports whether nothing has been put on the board.
func (w *Workspace) blank() bool {
	doc := w.Document()
	return doc.Kind != document.Problem &&
		doc.Sudoku.Givens.Filled()+len(doc.Sudoku.Clues)+doc.Entries.Filled()+len(doc.Queens.Placed) == 0
}

// lacksPuzzle is blank, except that an empty chessboard is a puzzle already.
func (w *Workspace) lacksPuzzle() bool { return w.blank() && w.Document().Kind != document.Queens }

// invitation is what a blank board shows in place of its verdict.
func (w *Workspace) invitation() notice {
	n := notice{title: "An empty board", detail: "Type the givens in.", tone: kit.Accent, buttons: w.pointers()}
	switch {
	case !w.lacksPuzzle():
		n.title = "Place " + words.Of(w.Document().Queens.N, "queen")
		n.detail = "No two may attack each other."
		n.buttons = []kit.Button{{Label: "Learn how", Click: w.OnLearn}, {Label: "Solve now", Click: w.SolveNow}}
	case w.Mode() == tab.Play:
		n.detail = "Choose New for a puzzle to play."
	case w.Document().Kind.HasCages():
		n.detail = "Drag a cage and type its sum."
	}
	return n
}
