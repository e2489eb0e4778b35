package complete

import "slices"

const (
	baseWeight = 30
	barred     = 1 << 28 // the cost of a line that a placed queen holds
	forgetting = 10      // how many moves for each row between calls of forget
)

// repair gives each waiting row the square whose attackers weigh least, and
// sends those attackers back to wait. A line grows heavier whenever it is fought
// over, so the queens learn to leave it to those that have nowhere else to go.
// It reports whether it reached a new solution. The position must not be starved.
func (f *finder) repair(e *effort) bool {
	b := newBoard(&f.position)
	for moves := 1; len(b.waiting) > 0; moves++ {
		if !e.spend(len(f.cols)) {
			return false
		}
		i, last := f.random.IntN(len(b.waiting)), len(b.waiting)-1
		row := b.waiting[i]
		b.waiting[i], b.waiting = b.waiting[last], b.waiting[:last]
		b.place(row, b.cheapest(row, f.random.IntN(len(f.cols))))
		if moves%(forgetting*len(f.rows)) == 0 {
			b.forget()
		}
	}
	return f.keep(b.columns)
}

// A board holds queens that do not attack each other.
type board struct {
	*position
	columns []int // by row, unless it is waiting
	waiting []int // rows

	// These are by line.
	holder []int // the row of its queen
	weight []int32
	cost   []int32 // its weight while a queen holds it, and otherwise 0
}

func newBoard(p *position) *board {
	lines := len(p.taken)
	b := &board{
		position: p, columns: slices.Clone(p.columns), waiting: slices.Clone(p.rows),
		holder: make([]int, lines), weight: slices.Repeat([]int32{baseWeight}, lines), cost: make([]int32, lines),
	}
	for line, taken := range p.taken {
		if taken {
			b.cost[line] = barred
		}
	}
	return b
}

// cheapest returns a row's best column. Ties go to the first from a given start.
func (b *board) cheapest(row, start int) int {
	s := newSquare(b.n, row, 0)
	cols, risers, fallers := b.cost[s.line(down):], b.cost[s.line(rising):], b.cost[s.line(falling):]
	best, least := 0, int32(barred)
	for _, part := range [2][]int{b.cols[start:], b.cols[:start]} {
		for _, col := range part {
			if cost := cols[col] + risers[col] + fallers[col]; cost < least {
				if best, least = col, cost; cost == 0 {
					return best
				}
			}
		}
	}
	return best
}

func (b *board) place(row, col int) {
	lines := newSquare(b.n, row, col).lines()
	for _, line := range lines[1:] {
		if b.cost[line] > 0 {
			b.lift(b.holder[line])
			b.weight[line]++
		}
		b.holder[line], b.cost[line] = row, b.weight[line]
	}
	b.columns[row] = col
}

func (b *board) lift(row int) {
	for _, line := range newSquare(b.n, row, b.columns[row]).lines() {
		b.cost[line] = 0
	}
	b.waiting = append(b.waiting, row)
}

// forget lets old fights fade, or in time they would drown out the present ones.
func (b *board) forget() {
	for line, weight := range b.weight {
		b.weight[line] -= (weight - baseWeight + 3) / 4
		if !b.taken[line] {
			b.cost[line] = min(b.cost[line], b.weight[line])
		}
	}
}
