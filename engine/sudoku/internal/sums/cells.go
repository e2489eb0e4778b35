package sums

import (
	"iter"
	"math/bits"
)

// Cells is a set of cells of a grid up to 16×16. It is a struct and not an array
// so that the compiler keeps it in registers.
type Cells struct{ W0, W1, W2, W3 uint64 }

// CellsOf returns the set of the listed cells.
func CellsOf(list []int) (s Cells) {
	for _, cell := range list {
		s.Add(cell)
	}
	return s
}

// Add puts a cell in the set.
func (s *Cells) Add(cell int) { *s = s.Or(only(cell)) }

// only relies on a shift by 64 or more giving zero.
func only(cell int) Cells {
	return Cells{1 << uint(cell), 1 << uint(cell-64), 1 << uint(cell-128), 1 << uint(cell-192)}
}

// Has reports whether a cell is in the set.
func (s Cells) Has(cell int) bool { return !s.And(only(cell)).Empty() }

// Empty reports whether the set has no cells.
func (s Cells) Empty() bool { return s.W0|s.W1|s.W2|s.W3 == 0 }

// And returns the cells that are in both sets.
func (s Cells) And(t Cells) Cells { return Cells{s.W0 & t.W0, s.W1 & t.W1, s.W2 & t.W2, s.W3 & t.W3} }

// Or returns the cells that are in either set.
func (s Cells) Or(t Cells) Cells { return Cells{s.W0 | t.W0, s.W1 | t.W1, s.W2 | t.W2, s.W3 | t.W3} }

// Without returns the cells that are not in t.
func (s Cells) Without(t Cells) Cells {
	return Cells{s.W0 &^ t.W0, s.W1 &^ t.W1, s.W2 &^ t.W2, s.W3 &^ t.W3}
}

// Len returns the number of cells.
func (s Cells) Len() int {
	return bits.OnesCount64(s.W0) + bits.OnesCount64(s.W1) + bits.OnesCount64(s.W2) + bits.OnesCount64(s.W3)
}

func (s Cells) words() []uint64 { return []uint64{s.W0, s.W1, s.W2, s.W3} }

// All yields the cells in reading order.
func (s Cells) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s.words() {
			for ; word != 0; word &= word - 1 {
				if !yield(i<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
