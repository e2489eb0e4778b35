package sudokupage

import (
	"fyne.io/fyne/v2"

	"backtrack/engine/document"
	"backtrack/engine/sudoku"
	"backtrack/gui/workspace"
)

// TypedKey implements kit.Page.
func (p *Page) TypedKey(key fyne.KeyName) {
	size := p.puzzle().Size
	if to, arrow := workspace.Moved(size.Square(p.cursor), key, int(size)); arrow {
		if p.caging() && !p.Run.Midway() {
			p.cages.move(size.Cell(to), p.UI.Modifiers()&fyne.KeyModifierShift != 0)
		} else {
			p.point(size.Cell(to))
		}
		return
	}
	switch {
	case p.caging():
		p.cages.typedKey(key)
	case key == fyne.KeyDelete:
		p.clear()
	case key == fyne.KeyBackspace:
		if p.Editable() && p.vacant(p.cursor) {
			p.point(max(p.cursor-1, 0))
		}
		p.clear()
	case key == fyne.KeyEscape && !p.playing(): // or the next digit would change the puzzle
		p.CloseSheet()
	}
}

// TypedRune implements kit.Page. Digits come as runes, so that every keyboard
// layout and the keypad work.
func (p *Page) TypedRune(r rune) {
	d, ok := sudoku.DigitOf(r)
	switch {
	case p.caging():
		p.cages.typedRune(r)
	case r == '/':
		p.flipNoting()
	case ok && sudoku.Size(d) <= p.puzzle().Size:
		p.enter(d)
	}
}

func (p *Page) flipNoting() {
	p.noting = !p.noting
	p.refresh()
	p.UI.MenusChanged()
}

// vacant reports whether a cell holds nothing that typing could clear.
func (p *Page) vacant(cell int) bool {
	doc := p.Document()
	return (p.playing() || doc.Sudoku.Givens[cell] == sudoku.Empty) &&
		(doc.Entries == nil || doc.Entries[cell] == sudoku.Empty) && (doc.Notes == nil || doc.Notes[cell] == 0)
}

// enter types a digit or a note at the cursor. A digit moves the cursor on.
func (p *Page) enter(d sudoku.Digit) {
	cell := p.cursor
	if p.noting && d != sudoku.Empty {
		p.edit(func(doc *document.Document) {
			if doc.Sudoku.Givens[cell] == sudoku.Empty && doc.Entries[cell] == sudoku.Empty {
				doc.Notes[cell] ^= d.Mask()
			}
		})
	} else if p.edit(func(doc *document.Document) { p.write(doc, cell, d) }) {
		p.point(min(cell+1, p.puzzle().Size.Cells()-1))
	}
}

// clear empties the cell at the cursor: its digit, or else its notes.
func (p *Page) clear() {
	p.edit(func(doc *document.Document) {
		if doc.Entries[p.cursor] == sudoku.Empty {
			doc.Notes[p.cursor] = 0
		}
		p.write(doc, p.cursor, sudoku.Empty)
	})
}

// write sets a given or, for a player, an entry, which also rubs its digit out of
// the notes of its peers.
func (p *Page) write(doc *document.Document, cell int, d sudoku.Digit) {
	if !p.playing() {
		doc.Sudoku.Givens[cell], doc.Entries[cell] = d, sudoku.Empty
		if d != sudoku.Empty {
			doc.Notes[cell] = 0
		}
		return
	}
	if doc.Sudoku.Givens[cell] != sudoku.Empty {
		return
	}
	doc.Entries[cell] = d
	for _, peer := range doc.Sudoku.Model().Peers(cell) {
		doc.Notes[peer] &^= d.Mask()
	}
}

// edit is Workspace.Edit with entries and notes that can be indexed.
func (p *Page) edit(change func(*document.Document)) bool {
	if p.handedOver && p.Sheet() == nil && !p.Run.Midway() {
		p.play()
	}
	return p.Edit(func(doc *document.Document) {
		cells := doc.Sudoku.Size.Cells()
		doc.Entries = append(doc.Entries, make(sudoku.Grid, cells-len(doc.Entries))...)
		doc.Notes = append(doc.Notes, make([]sudoku.Mask, cells-len(doc.Notes))...)
		change(doc)
	})
}
