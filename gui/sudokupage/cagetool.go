package sudokupage

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"backtrack/engine/board"
	"backtrack/engine/document"
	"backtrack/engine/sudoku"
	"backtrack/gui/kit"
)

// A cageTool draws and changes cages. The puzzle changes only when a draft is
// committed, so each cage is one step of undo.
type cageTool struct {
	page   *Page
	card   *cageCard
	digits bool // Digits mode, in which the page types as a Sudoku does
	draft  draft
	stroke bool // the mouse is down, and adds the cells that it crosses
}

func newCageTool(p *Page) *cageTool {
	t := &cageTool{page: p}
	t.card = newCageCard(t)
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
	d := t.current()
	alter(&d)
	t.setDraft(d)
}

// setDraft changes the draft, and with it the board that the verdict is about.
func (t *cageTool) setDraft(d draft) {
	if t.draft.cells != nil || d.cells != nil {
		t.draft = d
		t.page.Reconsider()
	}
	t.page.refresh()
}

// drawn returns the puzzle with the cage that is being drawn, if there is one.
func (p *Page) drawn() sudoku.Puzzle {
	if t := p.cages; t != nil && (t.draft.meant() || len(t.draft.cells) > 1) {
		return t.draft.applied(p.puzzle())
	}
	return p.puzzle()
}

func (t *cageTool) commit() {
	d, before := t.draft, t.page.puzzle()
	t.draft = draft{} // Edit asks for the verdict, if the puzzle changes
	t.page.Edit(func(doc *document.Document) { doc.Sudoku = d.applied(doc.Sudoku) })
	t.page.refresh()
	for _, cell := range d.cells {
		if from := draftAt(before, cell); from.sum != sudoku.NoSum && !slices.Equal(from.original, d.original) {
			t.page.UI.Offer(fmt.Sprintf("That took %s from the cage of %d.", before.CellName(cell), from.sum),
				kit.Button{Label: "Undo", Click: t.page.Undo})
		}
	}
}

// settle commits the draft, or drops it if it was a stray drag.
func (t *cageTool) settle() {
	if t.draft.meant() {
		t.commit()
	}
	t.setDraft(draft{})
}

// enter commits the draft, even with no sum, and goes on to the first uncaged cell
// unless the sum is impossible.
func (t *cageTool) enter() {
	if !t.draft.meant() && len(t.draft.cells) < 2 {
		return
	}
	sound := possible(sudoku.Clue{Kind: sudoku.Cage, Cells: t.draft.cells, Value: t.draft.sum}, t.page.puzzle().Size)
	t.commit()
	if next := slices.Index(t.page.puzzle().CageIndex(), sudoku.NoClue); next >= 0 && sound {
		t.page.point(next)
	}
}

func (t *cageTool) delete() {
	t.change(func(d *draft) { d.cells = []int{} })
	if t.draft.cells != nil {
		t.commit()
	}
}

// release takes a cell out of the draft, or out of its cage.
func (t *cageTool) release(cell int) {
	t.move(cell, false)
	drawing := t.draft.cells != nil
	t.change(func(d *draft) { d.remove(cell) })
	if cells := t.draft.cells; drawing && len(cells) > 0 {
		t.page.point(cells[len(cells)-1])
	} else {
		t.settle()
	}
}

// move takes the cursor to a cell, and with extend takes the draft along. Leaving
// the draft settles it.
func (t *cageTool) move(cell int, extend bool) {
	if extend {
		t.change(func(d *draft) { d.add(cell) })
	} else if !slices.Contains(t.draft.cells, cell) {
		t.settle()
	}
	t.page.point(cell)
}

// preview draws the draft into the board, and marks the impossible cages.
func (t *cageTool) preview(b *board.Sudoku) {
	current := t.current()
	b.Puzzle, b.Marks.Caging = t.page.drawn(), t.page.caging()
	if len(b.Marks.Selected) > 0 && (b.Marks.Caging || current.meant()) {
		b.Marks.Picked = current.cells
	}
	for i, cage := range b.Puzzle.Clues {
		if !possible(cage, b.Puzzle.Size) &&
			(!slices.Contains(current.cells, cage.Cells[0]) || !current.promising(b.Puzzle.Size)) {
			b.Marks.BadCages = append(b.Marks.BadCages, i)
		}
	}
}

// actions returns the tool's part of the Board menu, which is none on the Sudoku tab
// and in play mode.
func (t *cageTool) actions() []kit.Action {
	if t == nil || t.page.playing() {
		return nil
	}
	return []kit.Action{
		{Label: "Cages mode", Shortcut: kit.Ctrl(fyne.KeyD), Checked: !t.digits, Do: func() { t.setDigits(!t.digits) }},
		{Label: "Take the cell out of its cage", Do: func() { t.release(t.page.cursor) }},
		{Label: "Delete the cage", Do: t.delete},
	}
}
