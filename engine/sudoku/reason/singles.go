package reason

import (
	"fmt"
	"slices"

	"backtrack/engine/sudoku"
)

// hiddenSingles places each digit that has one cell left in a unit, for the
// units from first up to end.
func (b *board) hiddenSingles(first, end int) {
	all, candidates := b.size.Digits(), b.candidates
	for index := first; index < end; index++ {
		if b.held[index] == all {
			continue
		}
		unit := &b.Units[index]
		var once, twice sudoku.Mask
		for _, cell := range unit.Cells {
			twice |= once & candidates[cell]
			once |= candidates[cell]
		}
		if homeless := all &^ (once | b.held[index]); homeless != 0 {
			b.hit(wall{unitWall, index, homeless.Lowest()})
			return
		}
		if once == twice {
			continue
		}
		for _, cell := range unit.Cells {
			lone := candidates[cell] &^ twice
			if lone == 0 {
				continue
			}
			d := lone.Lowest()
			if b.place(cell, d); b.journal != nil {
				b.notePlacement(cell, append(b.crossers(unit, d), unit.Cells...), premise{without(unit.Cells, cell), d.Mask()},
					fmt.Sprintf("%s is the only place for %v in %s", b.name(cell), d, unitName(unit)))
				return
			}
		}
	}
}

// nakedSingles fills each cell that has one candidate left.
func (b *board) nakedSingles() {
	for cell, left := range b.candidates {
		switch {
		case left&(left-1) != 0 || b.grid[cell] != sudoku.Empty:
		case left == 0:
			b.hit(wall{kind: cellWall, index: cell})
			return
		default:
			if b.place(cell, left.Lowest()); b.journal != nil {
				b.notePlacement(cell, b.blockers(cell), premise{[]int{cell}, ^left},
					fmt.Sprintf("%v is the only candidate left for %s", left.Lowest(), b.name(cell)))
				return
			}
		}
	}
}

// crossers returns the cells outside a unit whose digit d keeps it from one of
// the unit's empty cells.
func (b *board) crossers(unit *sudoku.Unit, d sudoku.Digit) []int {
	var crossers []int
	for cell, held := range b.grid {
		blocked := func(c int) bool { return b.grid[c] == sudoku.Empty && b.sees(cell, c) }
		if held == d && !slices.Contains(unit.Cells, cell) && slices.ContainsFunc(unit.Cells, blocked) {
			crossers = append(crossers, cell)
		}
	}
	return crossers
}

// blockers returns one peer of the cell for each digit that its peers hold.
func (b *board) blockers(cell int) []int {
	var peers []int
	var seen sudoku.Mask
	for peer, d := range b.grid {
		if d.Mask()&^seen != 0 && b.sees(cell, peer) {
			peers, seen = append(peers, peer), seen|d.Mask()
		}
	}
	return peers
}
