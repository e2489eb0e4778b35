// Package sudokupage is the Sudoku tab and the Killer tab, which is the same page
// with a tool for drawing cages.
package sudokupage

import (
	"encoding/json"

	"fyne.io/fyne/v2"

	"backtrack/engine/board"
	"backtrack/engine/document"
	"backtrack/engine/format"
	"backtrack/engine/picture"
	"backtrack/engine/play"
	"backtrack/engine/sudoku"
	"backtrack/gui/kit"
	"backtrack/gui/tab"
	"backtrack/gui/workspace"
)

// A Page edits, solves and explains one Sudoku or Killer.
type Page struct {
	*workspace.Workspace
	board   *kit.Pad
	pad     *kit.Buttons
	editing *fyne.Container // the panel of Edit
	game    *game
	cages   *cageTool // nil on the Sudoku tab
	cursor  int
	zoom    board.Zoom
	noting  bool         // outside a game, typing makes notes
	shifted sudoku.Digit // the digit whose key went down with Shift, until its character comes
	maker   kit.Job      // makes a new puzzle
}

// New returns a page for the document, which is a Sudoku or a Killer.
func New(ui *kit.UI, doc document.Document) *Page {
	p := &Page{Workspace: workspace.New(ui, doc)}
	p.board = kit.NewPad(ui, fyne.Size{}, p.draw)
	p.board.OnPress = p.press
	p.board.OnDrag = p.drag
	p.board.OnRelease = p.release
	p.board.OnScroll = p.scroll
	p.pad = kit.NewGrid(ui, p.padColumns, p.keys)
	p.editing = newEditPanel(p)
	p.game = newGame(p)
	parts := workspace.Parts{
		Board: p.board, Pad: p.pad, Judge: p.judge, Offers: p.offers,
		Changed: p.changed, Settle: func() {}, Line: p.line,
		Panels: workspace.Panels{Edit: p.editing, Play: p.game.panel.content}, ModeChanged: p.switched,
	}
	if doc.Kind.HasCages() {
		p.cages = newCageTool(p)
		p.cages.card.refresh()
		parts.Card = p.cages.card.content
		parts.Settle = p.cages.settle
	}
	p.Assemble(parts)
	return p
}

// Leave implements kit.Page. The clock waits for the player's next click or key.
func (p *Page) Leave() {
	p.Workspace.Leave()
	p.game.timer.stop()
	p.OnChange()
}

// blank reports whether there is no puzzle on the board yet.
func (p *Page) blank() bool { return p.puzzle().Givens.Filled()+len(p.puzzle().Clues) == 0 }

func (p *Page) puzzle() sudoku.Puzzle { return p.Document().Sudoku }

// A marker is a sheet that points at things on the board.
type marker interface{ mark(*board.Sudoku) }

// shown returns the board with everything that is drawn on it.
func (p *Page) shown() board.Sudoku {
	shown := p.Shown().(board.Sudoku)
	if p.ShowsCursor() {
		shown.Marks.Selected = []int{p.cursor}
	}
	if p.cages != nil {
		p.cages.preview(&shown)
	}
	if sheet, ok := p.Sheet().(marker); ok {
		sheet.mark(&shown)
	} else if p.playing() {
		p.game.mark(&shown)
	}
	shown.Zoom = p.zoom
	return shown
}

func (p *Page) draw(s *picture.Scene) { p.Run.Draw(s, p.shown()) }

// point moves the cursor.
func (p *Page) point(cell int) {
	p.cursor = cell
	p.Pointed()
	p.refresh()
}

func (p *Page) refresh() {
	p.OnChange()
	p.board.Refresh()
	if p.playing() {
		p.game.panel.refresh()
		return
	}
	height := p.pad.MinSize().Height
	p.pad.Refresh()
	if p.pad.MinSize().Height != height {
		p.Relayout()
	}
	if p.cages != nil {
		p.cages.card.refresh()
	}
}

func (p *Page) changed(before document.Document, cause tab.Cause) {
	doc := p.Document()
	resized := doc.Sudoku.Size != before.Sudoku.Size
	switch {
	case cause == tab.Loaded || resized:
		p.cursor = 0
		p.zoom = board.Zoom{}
		p.noting = false
		if p.cages != nil && len(doc.Sudoku.Clues) == 0 {
			p.cages.digits = false
		}
		p.maker.Cancel()
		p.editing.Refresh()
		p.UI.MenusChanged()
	case cause == tab.Undone:
		p.cursor = firstDifference(before, doc, p.cursor)
		p.reveal(p.cursor)
	}
	if p.cages != nil && cause != tab.Edited {
		p.cages.draft = draft{}
	}
	p.game.changed(before, cause)
	p.CloseSheet()
	if cause == tab.Loaded && doc.Entries.Filled() > 0 {
		p.play()
	}
}

// firstDifference returns the first cell whose digit differs between documents of
// one size, or else the fallback.
func firstDifference(a, b document.Document, fallback int) int {
	other := play.Position(b).Givens
	for cell, d := range play.Position(a).Givens {
		if d != other[cell] {
			return cell
		}
	}
	return fallback
}

// line returns the digits on show or, for a Killer at rest, the whole puzzle.
func (p *Page) line() (line, remark string) {
	doc := p.Document()
	if len(doc.Sudoku.Clues) == 0 || p.Run.Frame().Steps > 0 || p.Run.Rest().Solved {
		return p.shown().Shown(p.Run.Frame().State).String(), ""
	}
	text, refusal := format.Append(nil, format.JSudoku, doc)
	if refusal == nil {
		return string(text), "Copied the puzzle as JSudoku."
	}
	text, _ = json.Marshal(doc) // a workspace holds only valid documents
	return string(text), "JSudoku cannot hold all of this puzzle, so it was copied in Backtrack's own form."
}
