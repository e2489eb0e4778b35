package sudokupage

import (
	"slices"

	"fyne.io/fyne/v2"

	"backtrack/engine/board"
	"backtrack/engine/format"
	"backtrack/engine/picture"
	"backtrack/engine/sudoku"
	"backtrack/gui/kit"
)

// A cageTool draws and changes cages. The puzzle changes only when a draft is
// committed, so each cage is one step of undo.
type cageTool struct {
	page   *Page
	card   *kit.Control
	digits bool // Digits mode, in which the page types as a Sudoku does
	draft  draft
	stroke bool // the mouse is down, and adds the cells that it crosses
}

func newCageTool(p *Page) *cageTool {
	t := &cageTool{page: p}
	t.card = kit.NewControl(p.UI, fyne.NewSize(0, cardHeight), t.drawCard)
	return t
}

// caging reports whether clicks and keys go to the cage tool.
func (p *Page) caging() bool { return p.cages != nil && !p.cages.digits && !p.playing() }

func (t *cageTool) setDigits(digits bool) {
	t.settle()
	t.digits = digits
	t.page.refresh()
	t.page.UI.MenusChanged()
}

// current returns the draft or, if there is none, that of the cursor's cell.
func (t *cageTool) current() draft {
	if t.draft.cells == nil {
		return draftAt(t.page.puzzle(), t.page.cursor)
	}
	return t.draft
}

// change alters the current draft, if the puzzle may be edited.
func (t *cageTool) change(alter func(*draft)) {
	if !t.page.Editable() {
		return
	}
	t.page.CloseSheet()
	t.page.Run.Reset()
	t.draft = t.current()
	alter(&t.draft)
	t.page.refresh()
}

func (t *cageTool) commit() {
	d := t.draft
	t.draft = draft{}
	t.page.Edit(func(doc *format.Document) { doc.Sudoku = d.applied(doc.Sudoku) })
	t.page.refresh()
}

// settle commits the draft, or drops it if it was a stray drag.
func (t *cageTool) settle() {
	if t.draft.meant() {
		t.commit()
	}
	t.draft = draft{}
	t.page.refresh()
}

// enter commits the draft, even with no sum, and goes on to the first uncaged cell.
func (t *cageTool) enter() {
	if !t.draft.meant() && len(t.draft.cells) < 2 {
		return
	}
	t.commit()
	if next := slices.Index(t.page.puzzle().CageIndex(), sudoku.NoCage); next >= 0 {
		t.page.point(next)
	}
}

func (t *cageTool) delete() {
	if t.change(func(d *draft) { d.cells = []int{} }); t.draft.cells != nil {
		t.commit()
	}
}

// release takes a cell out of its cage.
func (t *cageTool) release(cell int) {
	t.move(cell, false)
	t.change(func(d *draft) { d.remove(cell) })
	t.settle()
}

// move takes the cursor to a cell, and with extend takes the draft along.
func (t *cageTool) move(cell int, extend bool) {
	if extend {
		t.change(func(d *draft) { d.add(cell) })
	} else {
		t.settle()
	}
	t.page.point(cell)
}

func (t *cageTool) press(cell int, press kit.Press) {
	t.stroke = !press.Secondary
	switch cells := t.current().cells; {
	case press.Secondary:
		t.release(cell)
	case press.Extend && len(cells) > 1 && slices.Contains(cells, cell):
		t.change(func(d *draft) { d.remove(cell) })
		t.stroke = false
	default:
		t.move(cell, press.Extend)
	}
}

// drag adds every cell that the pointer passes well inside, so that a quick stroke
// skips none and a diagonal one takes no corners.
func (t *cageTool) drag(at, by picture.Point) {
	if !t.stroke || !t.page.caging() || t.page.Run.Midway() {
		return
	}
	size := t.page.puzzle().Size
	lattice, from := board.Fit(t.page.board.Bounds(), int(size), false), at.Add(-by.X, -by.Y)
	samples := 1 + int(from.Distance(at)/3)
	for i := range samples {
		point := from.Towards(at, float32(i+1)/float32(samples))
		square, inside := lattice.SquareAt(point)
		if inside && size.Cell(square) != t.page.cursor && lattice.Box(square).Center().Distance(point) < lattice.Pitch()*0.48 {
			t.move(size.Cell(square), true)
		}
	}
}

func (t *cageTool) typedRune(r rune) {
	if r < '0' || r > '9' {
		return
	}
	t.change(func(d *draft) {
		// A digit that takes the sum past any cage's begins it again.
		if d.sum = d.sum*10 + int(r-'0'); !d.typed || d.sum >= 100 && d.sum > t.page.puzzle().Size.Total() {
			d.sum = int(r - '0')
		}
		d.typed = true
	})
}

func (t *cageTool) typedKey(key fyne.KeyName) {
	switch key {
	case fyne.KeyReturn, fyne.KeyEnter:
		t.enter()
	case fyne.KeyDelete:
		t.delete()
	case fyne.KeyBackspace:
		t.change(func(d *draft) { d.sum, d.typed = d.sum/10, true })
	case fyne.KeyEscape:
		t.draft = draft{}
		t.page.CloseSheet()
		t.page.refresh()
	}
}

// preview draws the draft into the board, and marks the impossible cages.
func (t *cageTool) preview(b *board.Sudoku) {
	current := t.current()
	if t.draft.meant() || len(t.draft.cells) > 1 {
		b.Puzzle = t.draft.applied(b.Puzzle)
	}
	if t.page.caging() && len(b.Marks.Selected) > 0 {
		b.Marks.Picked = current.cells
	}
	for i, cage := range b.Puzzle.Cages {
		if !possible(cage, b.Puzzle.Size) && (!slices.Contains(current.cells, cage.Cells[0]) || !current.promising(b.Puzzle.Size)) {
			b.Marks.BadCages = append(b.Marks.BadCages, i)
		}
	}
}

// actions returns the tool's part of the Board menu, which is none on the Sudoku tab.
func (t *cageTool) actions() []kit.Action {
	if t == nil {
		return nil
	}
	return []kit.Action{
		{Label: "Cages mode", Shortcut: kit.Ctrl(fyne.KeyD), Checked: !t.digits, Do: func() { t.setDigits(!t.digits) }},
		{Label: "Take the cell out of its cage", Do: func() { t.release(t.page.cursor) }},
		{Label: "Delete the cage", Do: t.delete},
	}
}
