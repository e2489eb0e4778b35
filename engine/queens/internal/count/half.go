package count

import "backtrack/engine/queens/internal/disjoint"

// A half is the north or the south of a board, once its columns are chosen.
type half struct {
	west, east *fillings
	rows       pattern
	// westRows are the ways to give rows to the western quadrant: first those
	// where neither quadrant's rows tie with the north-west's columns, then those
	// where one's do.
	westRows [2][]pattern
}

// newHalf sets up the western quadrant of a half, with the given columns.
func (f *filler) newHalf(b *board, west pattern, corner symmetry, cols pattern, rowSubsets *subsets) half {
	h := half{west: f.fillings(b, corner, cols), rows: b.quadrants[corner].rows}
	for _, rows := range rowSubsets[cols.size()] {
		here, leastHere := b.ties(west, corner|transpose, rows)
		there, leastThere := b.ties(west, corner|flipCols|transpose, h.rows^rows)
		if leastHere && leastThere && len(h.west.inRows(rows)) > 0 {
			h.westRows[here+there] = append(h.westRows[here+there], rows)
		}
	}
	return h
}

// join overwrites sets with fillings of the whole half. It stops once it has
// limit of them, and returns the western rows that it did not come to.
func (h *half) join(sets []disjoint.Set, westRows []pattern, limit int) ([]disjoint.Set, []pattern) {
	for sets = sets[:0]; len(westRows) > 0 && len(sets) < limit; westRows = westRows[1:] {
		sets = disjoint.Join(sets, h.west.inRows(westRows[0]), h.east.inRows(h.rows^westRows[0]))
	}
	return sets, westRows
}
