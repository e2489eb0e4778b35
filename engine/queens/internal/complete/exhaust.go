package complete

import "slices"

// exhaust backtracks, always on the row or column with the fewest safe
// squares. It reports whether it finished, by trying everything or by finding
// enough, before it had looked at about effort squares.
func (f *finder) exhaust(effort int) bool {
	s := search{finder: f, effort: effort, columns: slices.Clone(f.columns), safe: make([]int, 2*f.n)}
	live := f.safeSquares()
	f.random.Shuffle(len(live), func(i, j int) { live[i], live[j] = live[j], live[i] })
	return s.fill(live, len(f.rows)) || f.satisfied()
}

type search struct {
	*finder
	effort  int
	columns []int
	safe    []int // by row and column; zero between calls of tightest
}

// fill tries every way to put the missing queens on the live squares, which it
// reorders. It returns false if it stopped early.
func (s *search) fill(live []square, missing int) bool {
	if missing == 0 {
		s.keep(s.columns)
		return !s.satisfied()
	}
	if s.effort -= len(live); s.effort < 0 || s.ctx.Err() != nil {
		return false
	}
	for _, queen := range s.tightest(live, missing) {
		s.columns[queen.row] = int(queen.col) - s.n
		kept := 0
		for i, other := range live {
			if !queen.attacks(other) {
				live[kept], live[i] = other, live[kept]
				kept++
			}
		}
		if !s.fill(live[:kept], missing-1) {
			return false
		}
	}
	return true
}

// tightest returns the squares of the row or column that has the fewest.
func (s *search) tightest(live []square, missing int) []square {
	for _, q := range live {
		s.safe[q.row]++
		s.safe[q.col]++
	}
	lines, best, fewest := 0, uint16(0), len(live)+1
	for _, q := range live {
		for _, line := range [2]uint16{q.row, q.col} {
			if count := s.safe[line]; count > 0 {
				lines++
				s.safe[line] = 0
				if count < fewest {
					best, fewest = line, count
				}
			}
		}
	}
	if lines < 2*missing {
		return nil
	}
	choices := make([]square, 0, fewest)
	for _, q := range live {
		if q.row == best || q.col == best {
			choices = append(choices, q)
		}
	}
	return choices
}
