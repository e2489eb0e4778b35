// Package play is a game of Sudoku as a person plays it: the moves, the selection,
// the clock and the check for mistakes. It knows nothing of the window.
//
// A move changes a document in place, so give it a copy of its own.
package play

import (
	"slices"

	"backtrack/engine/board"
	"backtrack/engine/document"
	"backtrack/engine/sudoku"
	"backtrack/engine/sudoku/technique"
)

// A Tool is what a digit makes. Its values are stored.
type Tool uint8

// The tools.
const (
	Digit Tool = iota
	Note
	Corner
	Colour
)

// Digits returns those that the tool takes on a grid.
func (t Tool) Digits(size sudoku.Size) sudoku.Mask {
	if t == Colour {
		return board.AllColours
	}
	return size.Digits()
}

// Position returns the puzzle with the entries as further givens.
func Position(doc document.Document) sudoku.Puzzle {
	return board.Sudoku{Puzzle: doc.Sudoku, Entries: doc.Entries}.Position()
}

// Solved reports whether every cell is filled and every rule holds.
func Solved(doc document.Document) bool { return doc.Sudoku.SolvedBy(Position(doc).Givens) }

// Expand gives the entries and every layer a place for each cell.
func Expand(doc *document.Document) {
	cells := doc.Sudoku.Size.Cells()
	if doc.Entries == nil {
		doc.Entries = make(sudoku.Grid, cells)
	}
	for _, layer := range doc.Layers() {
		if *layer == nil {
			*layer = make(document.Layer, cells)
		}
	}
}

// Put uses a tool on cells. A mark that all of them have is taken away instead.
func Put(doc *document.Document, tool Tool, cells []int, d sudoku.Digit) {
	Expand(doc)
	if !tool.Digits(doc.Sudoku.Size).Has(d) {
		return
	}
	switch tool {
	case Digit:
		enter(doc, emptyIn(doc.Sudoku.Givens, cells), d)
	case Note:
		note(doc, emptyIn(Position(*doc).Givens, cells), d)
	case Corner:
		toggle(doc.Corners, emptyIn(Position(*doc).Givens, cells), d)
	case Colour:
		toggle(doc.Colours, cells, d)
	}
}

func emptyIn(grid sudoku.Grid, cells []int) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return grid[cell] != sudoku.Empty })
}

// enter writes a digit and rubs it out of its peers' marks. One that clashes is
// likely a slip, and rubs out nothing.
func enter(doc *document.Document, cells []int, d sudoku.Digit) {
	for _, cell := range cells {
		doc.Entries[cell] = d
	}
	position := Position(*doc)
	clashes := position.Clashes(position.Givens)
	model := position.Model()
	for _, cell := range cells {
		if slices.Contains(clashes, cell) {
			continue
		}
		for _, peer := range model.Peers(cell) {
			doc.Notes[peer] &^= d.Mask()
			doc.Corners[peer] &^= d.Mask()
		}
	}
}

// note toggles a note. To take away a cell's only note rules nothing out.
func note(doc *document.Document, cells []int, d sudoku.Digit) {
	toggle(doc.Notes, cells, d)
	for _, cell := range cells {
		if notes := doc.Notes[cell]; notes == 0 || notes.Has(d) {
			doc.Removed[cell] &^= d.Mask()
		} else {
			doc.Removed[cell] |= d.Mask()
		}
	}
}

func toggle(layer document.Layer, cells []int, d sudoku.Digit) {
	lacking := slices.ContainsFunc(cells, func(cell int) bool { return !layer[cell].Has(d) })
	for _, cell := range cells {
		layer[cell] &^= d.Mask()
		if lacking {
			layer[cell] |= d.Mask()
		}
	}
}

// Erase takes one kind of thing from the cells: what the tool makes if they show
// any, and otherwise the first of entries, notes, corner marks and colours.
func Erase(doc *document.Document, tool Tool, cells []int) {
	Expand(doc)
	for _, kind := range []Tool{tool, Digit, Note, Corner, Colour} {
		if erase(doc, kind, cells) {
			return
		}
	}
}

func erase(doc *document.Document, kind Tool, cells []int) (found bool) {
	if kind == Note || kind == Corner {
		cells = emptyIn(Position(*doc).Givens, cells) // a digit hides the marks under it
	}
	for _, cell := range cells {
		switch kind {
		case Digit:
			found = take(&doc.Entries[cell]) || found
		case Note:
			found = take(&doc.Notes[cell]) || found
			doc.Removed[cell] = 0
		case Corner:
			found = take(&doc.Corners[cell]) || found
		case Colour:
			found = take(&doc.Colours[cell]) || found
		}
	}
	return found
}

func take[T sudoku.Digit | sudoku.Mask](value *T) (found bool) {
	found = *value != 0
	*value = 0
	return found
}

// FillNotes writes each empty cell's candidates, but for those that the player removed.
func FillNotes(doc *document.Document) {
	Expand(doc)
	for cell, candidates := range technique.Candidates(doc.Sudoku, doc.Entries) {
		if doc.Entries[cell] == sudoku.Empty {
			doc.Notes[cell] = candidates &^ doc.Removed[cell]
		}
	}
}

// Left returns how many more times a digit must be entered.
func Left(position sudoku.Puzzle, d sudoku.Digit) int {
	left := int(position.Size)
	for _, other := range position.Givens {
		if other == d {
			left--
		}
	}
	return left
}
