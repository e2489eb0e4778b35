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
	"backtrack/engine/sudoku"
	"backtrack/gui/kit"
	"backtrack/gui/tab"
	"backtrack/gui/workspace"
)

// A Page edits, solves and explains one Sudoku or Killer.
type Page struct {
	*workspace.Workspace
	board  *kit.Pad
	pad    *kit.Control
	cages  *cageTool // nil on the Sudoku tab
	cursor int
	noting bool
	// handedOver says that a game was left to the search. Typing takes it up again.
	handedOver bool
	maker      kit.Job // makes a new puzzle
}

// New returns a page for the document, which is a Sudoku or a Killer.
func New(ui *kit.UI, doc document.Document) *Page {
	p := &Page{Workspace: workspace.New(ui, doc)}
	p.board = kit.NewPad(ui, fyne.Size{}, p.draw)
	p.board.OnPress = p.press
	p.pad = kit.NewControl(ui, fyne.NewSize(0, kit.ButtonHeight), p.drawPad)
	parts := workspace.Parts{
		Board: p.board, Pad: p.pad, Judge: p.judge, Offers: p.offers,
		Changed: p.changed, Settle: func() {}, Line: p.line,
		Panels: workspace.Panels{Play: &fyne.Container{}}, ModeChanged: p.switched,
	}
	if doc.Kind.HasCages() {
		p.cages = newCageTool(p)
		parts.Card = p.cages.card
		parts.Settle = p.cages.settle
		p.board.OnDrag = p.cages.drag
	}
	p.Assemble(parts)
	beforeOrder := p.Run.BeforeOrder
	p.Run.BeforeOrder = func() {
		p.handedOver = p.handedOver || p.playing()
		beforeOrder()
	}
	p.Run.Listen(func() {
		if p.playing() {
			p.RefreshSheet()
		}
	})
	return p
}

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
	}
	return shown
}

func (p *Page) draw(s *picture.Scene) { p.Run.Draw(s, p.shown()) }

func (p *Page) lattice() board.Lattice {
	return board.Sudoku{Puzzle: p.puzzle()}.Lattice(p.board.Bounds(), false)
}

func (p *Page) cellAt(at picture.Point) (cell int, ok bool) {
	square, ok := p.lattice().SquareAt(at)
	return p.puzzle().Size.Cell(square), ok
}

func (p *Page) press(press kit.Press) {
	cell, ok := p.cellAt(press.At)
	switch {
	case !ok:
	case p.caging() && !p.Run.Midway():
		p.cages.press(cell, press)
	default:
		p.point(cell)
	}
	if ok && p.Run.Frame().Steps > 0 {
		p.Revisit(cell)
	}
}

// point moves the cursor.
func (p *Page) point(cell int) {
	p.cursor = cell
	p.Pointed()
	p.refresh()
}

func (p *Page) refresh() {
	p.OnChange()
	p.board.Refresh()
	p.pad.Refresh()
	if p.cages != nil {
		p.cages.card.Refresh()
	}
	if p.playing() {
		p.RefreshSheet()
	}
}

func (p *Page) changed(before document.Document, cause tab.Cause) {
	doc := p.Document()
	resized := doc.Sudoku.Size != before.Sudoku.Size
	switch {
	case cause == tab.Loaded || resized:
		p.cursor = 0
		p.noting = false
		p.handedOver = false
		if p.cages != nil && len(doc.Sudoku.Clues) == 0 {
			p.cages.digits = false
		}
		p.maker.Cancel()
		p.UI.MenusChanged()
	case cause == tab.Undone:
		p.cursor = firstDifference(before, doc, p.cursor)
	}
	if p.cages != nil && cause != tab.Edited {
		p.cages.draft = draft{}
	}
	if game, playing := p.Sheet().(*game); playing && cause != tab.Loaded && doc.Sudoku.Equal(before.Sudoku) {
		game.moved()
	} else {
		p.CloseSheet()
		if p.playing() || cause == tab.Loaded && doc.Entries.Filled() > 0 {
			p.play()
		}
	}
	p.fitPad()
	p.refresh()
}

// firstDifference returns the first cell whose digit differs between documents of
// one size, or else the fallback.
func firstDifference(a, b document.Document, fallback int) int {
	digits := func(doc document.Document) sudoku.Grid {
		return board.Sudoku{Puzzle: doc.Sudoku, Entries: doc.Entries}.Position().Givens
	}
	other := digits(b)
	for cell, d := range digits(a) {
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
