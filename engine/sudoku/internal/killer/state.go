// Package killer solves 9×9 Killer Sudoku by depth-first search.
//
// Hard killers take tens of thousands of guesses however much is learned from
// dead ends, so this solver learns nothing and makes a guess cheap. It is fast
// for three reasons.
//
// It holds the candidates three ways, so that every rule is a few word
// operations and removing a candidate takes no branch:
//
//	digits[cell]         9 bits: the digits that the cell may hold
//	cells[digit]        81 bits: the cells that may hold the digit
//	places[digit][unit]  9 bits: where in the unit the digit may stand
//
// It tests all the combinations of a cage at once. There are at most twelve,
// held in two words of six lanes, each nine digits under a guard bit:
//
//	g987654321 g987654321 g987654321 g987654321 g987654321 g987654321
//
// And it guesses where the cages, and the equations that package sums derives
// from them, are nearest to being settled.
package killer

import "math/bits"

const (
	size      = 9
	gridCells = size * size
	units     = 3 * size
	allDigits = 1<<size - 1

	// Cages and equations are each numbered by a bit of one word.
	maxCages     = 64
	maxEquations = 64

	// Tables are padded to a power of two, so that masking an index spares
	// the check of its bounds.
	cellSlots = 128
	cellMask  = cellSlots - 1
)

// A board is a set of cells.
type board struct{ low, high uint64 }

func boardOf(cell int) board      { return board{1 << cell, 1 << uint(cell-64)} }
func (b board) and(c board) board { return board{b.low & c.low, b.high & c.high} }
func (b board) or(c board) board  { return board{b.low | c.low, b.high | c.high} }
func (b board) without(c board) board {
	return board{b.low &^ c.low, b.high &^ c.high}
}
func (b board) empty() bool { return b.low|b.high == 0 }

// split returns the first cell of a board that is not empty, and the others.
func (b board) split() (int, board) {
	low, borrow := bits.Sub64(b.low, 1, 0)
	word := b.low | b.high&-borrow
	return (bits.TrailingZeros64(word) + int(borrow<<6)) & cellMask, board{b.low & low, b.high & (b.high - borrow)}
}

// A state is all that a guess changes. It is copied to undo one.
type state struct {
	digits   [cellSlots]uint16
	cells    [16]board
	places   [size][32]uint16
	settled  [16]uint32 // for each digit, the units where it is placed
	required [maxCages]uint16
	told     [16]uint64 // for each digit, cages that a unit has confined it to
	open     board
	// Bit i of word k is bit k of the number of open cells in equation i.
	unknowns [3]uint64
}

// An agenda is the work that changes have made and propagation has yet to do.
type agenda struct {
	singles   board      // cells with one candidate or none
	narrowed  [16]uint32 // for each digit, units where its places tell something
	digitsDue uint32     // digits with such units
	cagesDue  uint64
	sumsDue   uint64
	turn      int // the cage revised last
}

// A site is what is fixed about a cell.
type site struct {
	self      board
	peers     board // the other cells of its units and its cage
	cages     uint64
	equations uint64
	unit      [3]uint8
	place     [3]uint16 // its bit in each of those units
	units     uint32
}
