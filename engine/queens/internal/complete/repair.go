package complete

import "slices"

// repair deals the free columns out to the free rows, then keeps swapping an
// attacked queen's column with the one that leaves the fewest attacks. It
// reports whether it reached a new solution within about effort trial swaps.
func (f *finder) repair(effort int) bool {
	b := newBoard(f)
	for calm, i := 0, 0; calm < len(f.rows); i = (i + 1) % len(f.rows) {
		calm++
		row := f.rows[i]
		if b.load(row, b.columns[row]) == 2 {
			continue
		}
		if effort -= len(f.rows); effort < 0 || f.ctx.Err() != nil {
			return false
		}
		calm = 0
		b.swap(row, f.partner(b, row))
	}
	return f.keep(b.columns)
}

// partner returns the best row to swap columns with. It looks from a random
// row on, so that ties do not lead round in a circle.
func (f *finder) partner(b *board, row int) int {
	start := f.random.IntN(len(f.rows))
	best, least, col := row, 1<<30, b.columns[row]
	for _, rows := range [][]int{f.rows[start:], f.rows[:start]} {
		for _, other := range rows {
			otherCol := b.columns[other]
			cost := b.load(row, otherCol) + b.load(other, col)
			if change := cost - b.load(other, otherCol); change < least && other != row {
				if cost == 0 {
					return other
				}
				best, least = other, change
			}
		}
	}
	return best
}

// A board has a queen in every row and column, so only diagonals can clash.
type board struct {
	*position
	columns  []int
	standing []int // by line: how many queens are on it
}

func newBoard(f *finder) *board {
	b := &board{position: &f.position, columns: slices.Clone(f.columns), standing: make([]int, len(f.taken))}
	for i, j := range f.random.Perm(len(f.rows)) {
		b.columns[f.rows[i]] = f.cols[j]
	}
	for row := range b.columns {
		b.add(row, 1)
	}
	return b
}

// load counts the queens on the two diagonals of a square.
func (b *board) load(row, col int) int {
	s := b.square(row, col)
	return b.standing[s.rising] + b.standing[s.falling]
}

func (b *board) add(row, queens int) {
	s := b.square(row, b.columns[row])
	b.standing[s.rising] += queens
	b.standing[s.falling] += queens
}

func (b *board) swap(row, other int) {
	b.add(row, -1)
	b.add(other, -1)
	b.columns[row], b.columns[other] = b.columns[other], b.columns[row]
	b.add(row, 1)
	b.add(other, 1)
}
