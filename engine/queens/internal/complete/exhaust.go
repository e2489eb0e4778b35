package complete

import (
	"context"
	"slices"
)

// A search backtracks, always on the row or column with the fewest safe squares.
type search struct {
	ctx     context.Context
	effort  int   // how many more squares it may look at
	columns []int // by row
	visit   func(columns []int) (more bool)

	safe    []uint16 // by row and column; zero between calls of tightest
	choices []square // those of every level that is open
}

func newSearch(ctx context.Context, columns []int, effort int, visit func([]int) bool) *search {
	return &search{ctx: ctx, effort: effort, columns: slices.Clone(columns), visit: visit, safe: make([]uint16, 2*len(columns))}
}

// fill visits every way to put the missing queens on the live squares, which it
// reorders. It returns false if it stopped early.
func (s *search) fill(live []square, missing int) bool {
	if missing == 0 {
		return s.visit(s.columns)
	}
	if s.effort -= len(live); s.effort < 0 || s.ctx.Err() != nil {
		return false
	}
	above := len(s.choices)
	for _, queen := range s.tightest(live, missing) {
		queen.stand(s.columns)
		if !s.fill(queen.spared(live), missing-1) {
			return false
		}
	}
	s.choices = s.choices[:above]
	return true
}

// tightest adds to the choices, and returns, the squares of the row or column
// that has the fewest.
func (s *search) tightest(live []square, missing int) []square {
	for _, q := range live {
		s.safe[q.row]++
		s.safe[q.col]++
	}
	lines, best, fewest := 0, uint16(0), len(live)+1
	for _, q := range live {
		for _, line := range [2]uint16{q.row, q.col} {
			if count := int(s.safe[line]); count > 0 {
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
	above := len(s.choices)
	for _, q := range live {
		if q.row == best || q.col == best {
			s.choices = append(s.choices, q)
		}
	}
	return s.choices[above:]
}
