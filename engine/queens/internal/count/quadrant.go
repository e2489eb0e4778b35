package count

import (
	"math/bits"
	"sync/atomic"

	"backtrack/engine/queens/internal/disjoint"
)

// A pattern is some of a quadrant's rows, or some of its columns, with bit 0 for
// the one at the edge of the board. So a symmetry moves patterns from quadrant
// to quadrant without changing them.
type pattern uint16

const maxSide = (MaxN + 1) / 2

func (p pattern) size() int { return bits.OnesCount16(uint16(p)) }

// subsets are the patterns within another, by their size.
type subsets [maxSide + 1][]pattern

func (p pattern) subsets() (bySize subsets) {
	for sub := pattern(0); ; sub = (sub - p) & p {
		bySize[sub.size()] = append(bySize[sub.size()], sub)
		if sub == p {
			return bySize
		}
	}
}

// A quadrant is a corner of the board, in its own rows and columns.
type quadrant struct {
	rows, cols pattern                        // those without a placed queen
	open       [maxSide]pattern               // by column: the rows where a queen may stand
	diagonals  [maxSide][maxSide]disjoint.Set // by column and row: those shared with other quadrants
	kept       []atomic.Pointer[fillings]     // by columns; nil if they would take too much memory
}

// fillings are the ways to put a queen in each of some columns of a quadrant.
// Each is known only by the shared diagonals that it takes.
type fillings struct {
	sets   []disjoint.Set
	starts []uint32 // by the rows taken: where their sets begin
}

func (f *fillings) inRows(rows pattern) []disjoint.Set {
	return f.sets[f.starts[rows]:f.starts[rows+1]]
}

// A filler lists fillings, and holds the memory for doing so.
type filler struct {
	*quadrant
	sets   []disjoint.Set
	rows   []pattern
	unkept [4]fillings
}

// fillings returns those of a quadrant's columns, which last at least until the
// next call for that corner. Two workers may both list the same columns, which
// costs less than one waiting for the other.
func (f *filler) fillings(b *board, corner symmetry, cols pattern) *fillings {
	q := &b.quadrants[corner]
	if q.kept == nil {
		return f.list(&f.unkept[corner], q, cols)
	}
	if q.kept[cols].Load() == nil {
		q.kept[cols].Store(f.list(new(fillings), q, cols))
	}
	return q.kept[cols].Load()
}

// list overwrites sorted, and returns it.
func (f *filler) list(sorted *fillings, q *quadrant, cols pattern) *fillings {
	f.quadrant = q
	f.sets = f.sets[:0]
	f.rows = f.rows[:0]
	f.place(cols, 0, 0, 0, 0)

	sorted.sets = append(sorted.sets[:0], f.sets...)
	sorted.starts = append(sorted.starts[:0], make([]uint32, q.rows+2)...)
	for _, rows := range f.rows {
		sorted.starts[rows]++
	}
	for i := range q.rows + 1 {
		sorted.starts[i+1] += sorted.starts[i]
	}
	for i, rows := range f.rows {
		sorted.starts[rows]--
		sorted.sets[sorted.starts[rows]] = f.sets[i]
	}
	return sorted
}

// place backtracks over the columns. Bit row+col of sums, and bit
// row-col+maxSide of differences, stand for the diagonals through a square.
func (f *filler) place(cols, rows pattern, sums, differences uint32, taken disjoint.Set) {
	if cols == 0 {
		f.sets = append(f.sets, taken)
		f.rows = append(f.rows, rows)
		return
	}
	col := bits.TrailingZeros16(uint16(cols))
	cols &= cols - 1
	for safe := uint32(f.open[col]&^rows) &^ (sums>>col | differences>>(maxSide-col)); safe != 0; safe &= safe - 1 {
		queen := safe & -safe
		f.place(cols, rows|pattern(queen), sums|queen<<col, differences|queen<<(maxSide-col),
			taken|f.diagonals[col][bits.TrailingZeros32(queen)])
	}
}
