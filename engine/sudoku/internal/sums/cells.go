package sums

import (
	"iter"
	"math/bits"
)

// Cells is a set of cells of a grid up to 16×16.
type Cells [4]uint64

// CellsOf returns the set of the listed cells.
func CellsOf(list []int) (s Cells) {
	for _, cell := range list {
		s.Add(cell)
	}
	return s
}

// Add puts a cell in the set.
func (s *Cells) Add(cell int) { s[cell>>6] |= 1 << (cell & 63) }

// Has reports whether a cell is in the set.
func (s Cells) Has(cell int) bool { return s[cell>>6]>>(cell&63)&1 != 0 }

// And returns the cells that are in both sets.
func (s Cells) And(t Cells) Cells { return Cells{s[0] & t[0], s[1] & t[1], s[2] & t[2], s[3] & t[3]} }

// Or returns the cells that are in either set.
func (s Cells) Or(t Cells) Cells { return Cells{s[0] | t[0], s[1] | t[1], s[2] | t[2], s[3] | t[3]} }

// Without returns the cells that are not in t.
func (s Cells) Without(t Cells) Cells {
	return Cells{s[0] &^ t[0], s[1] &^ t[1], s[2] &^ t[2], s[3] &^ t[3]}
}

// Len returns the number of cells.
func (s Cells) Len() int {
	return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) + bits.OnesCount64(s[2]) + bits.OnesCount64(s[3])
}

// All yields the cells in reading order.
func (s Cells) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(i<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
