package technique

import (
	"fmt"
	"slices"

	"backtrack/engine/sudoku"
)

// lockedCandidates looks where a box crosses a line. A digit that one of them
// can hold only there leaves the rest of the other.
func (b *board) lockedCandidates() {
	rows, cols := b.size.Box()
	for box := 2 * b.n; box < 3*b.n; box++ {
		cells := b.Units[box].Cells
		for row := range rows {
			b.lockCrossing(box, b.UnitsOf[cells[row*cols]][sudoku.Row])
		}
		for col := range cols {
			b.lockCrossing(box, b.UnitsOf[cells[col]][sudoku.Column])
		}
	}
}

func (b *board) lockCrossing(box, line int) {
	shared, boxOnly := b.split(box, line)
	if shared == 0 {
		return
	}
	_, lineOnly := b.split(line, box)
	for d := range (shared & (boxOnly ^ lineOnly)).All() {
		home, other := &b.Units[box], &b.Units[line]
		if boxOnly.Has(d) {
			home, other = other, home
		}
		for _, cell := range other.Cells {
			if !slices.Contains(home.Cells, cell) {
				b.strike(cell, d.Mask())
			}
		}
		if b.unexplained() {
			b.note(b.holders(nil, home.Cells, d.Mask()), premise{without(home.Cells, other.Cells...), d.Mask()},
				fmt.Sprintf("in %s, %v can only be in %s", unitName(home), d, unitName(other)))
		}
	}
}

// split returns the candidates of a unit inside and outside another.
func (b *board) split(unit, other int) (inside, outside sudoku.Mask) {
	kind := b.Units[other].Kind
	for _, cell := range b.Units[unit].Cells {
		if b.UnitsOf[cell][kind] == other {
			inside |= b.candidates[cell]
		} else {
			outside |= b.candidates[cell]
		}
	}
	return inside, outside
}
