package killer

import (
	"context"

	"backtrack/engine/sudoku/internal/sums"
)

// pollEvery is the number of guesses between looks at the context.
const pollEvery = 128

// A Solver solves one puzzle at a time, and reuses its memory for the next. An
// answer never depends on the puzzles before it.
type Solver struct {
	state
	agenda
	rules
	tables
	deriver  *sums.Deriver
	guesses  []guess
	solution [gridCells]uint8
}

// A guess is a cell that was given its lowest candidate, and the state before.
type guess struct {
	cell   int
	before state
}

// New returns a solver.
func New() *Solver {
	s := &Solver{deriver: sums.NewDeriver(3, 3)}
	s.fill()
	return s
}

// Enumerate yields each solution, as a digit for each cell, until yield returns
// false. A cell's candidates have bit 0 for the digit 1. Cages must not overlap.
func (s *Solver) Enumerate(ctx context.Context, candidates []uint32, cages []sums.Cage, yield func([]uint8) bool) error {
	s.guesses = s.guesses[:0]
	if !s.load(candidates, cages) {
		return nil
	}
	for step := 1; ; step++ {
		if step%pollEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if s.propagate() {
			if !s.open.empty() {
				cell := s.choose()
				s.guesses = append(s.guesses, guess{cell, s.state})
				s.keep(cell, s.digits[cell]&-s.digits[cell])
				continue
			}
			for cell := range s.solution {
				s.solution[cell] = s.total[s.digits[cell]&allDigits]
			}
			if !yield(s.solution[:]) {
				return nil
			}
		}
		if len(s.guesses) == 0 {
			return nil
		}
		last := &s.guesses[len(s.guesses)-1]
		s.state, s.guesses = last.before, s.guesses[:len(s.guesses)-1]
		s.keep(last.cell, s.digits[last.cell]&(s.digits[last.cell]-1))
	}
}

// choose returns the open cell that has few candidates and is in many sums with
// little left to decide.
func (s *Solver) choose() int {
	var doubt, pull [cellSlots]uint32
	for cell := range gridCells {
		doubt[cell] = uint32([...]uint8{0, 0, 8, 13, 16, 19, 21, 22, 24, 25}[s.count[s.digits[cell]&allDigits]])
	}
	for _, cells := range s.sumCells {
		left := uint32(10)
		for _, cell := range cells {
			left += doubt[cell&cellMask]
		}
		for _, cell := range cells {
			pull[cell&cellMask] += 1 << 16 / left
		}
	}
	best, top := 0, uint32(0)
	for rest := s.open; !rest.empty(); {
		var cell int
		cell, rest = rest.split()
		if score := (pull[cell] + 64) / uint32(2+s.count[s.digits[cell]&allDigits]); score >= top {
			best, top = cell, score
		}
	}
	return best
}
