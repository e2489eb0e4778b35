package complete

import (
	"slices"

	"backtrack/engine"
)

// A position is what the placed queens leave to be filled.
type position struct {
	n          int
	columns    []int // by row: the placed queen's column, or -1
	rows, cols []int // those without a queen
	taken      []bool
}

// A square is named by the four lines through it. Lines are numbered from 0 to
// 6n: the rows, the columns, the rising diagonals, the falling ones.
type square struct{ row, col, rising, falling uint16 }

func newPosition(n int, placed []engine.Square) position {
	p := position{n: n, columns: slices.Repeat([]int{-1}, n), taken: make([]bool, 6*n)}
	for _, queen := range placed {
		p.columns[queen.Row] = queen.Col
		s := p.square(queen.Row, queen.Col)
		p.taken[s.row], p.taken[s.col], p.taken[s.rising], p.taken[s.falling] = true, true, true, true
	}
	for i := range n {
		if !p.taken[i] {
			p.rows = append(p.rows, i)
		}
		if !p.taken[n+i] {
			p.cols = append(p.cols, i)
		}
	}
	return p
}

func (p *position) square(row, col int) square {
	return square{uint16(row), uint16(p.n + col), uint16(2*p.n + row + col), uint16(5*p.n + col - row)}
}

// safeSquares lists the squares that no placed queen attacks.
func (p *position) safeSquares() []square {
	var safe []square
	for _, row := range p.rows {
		for _, col := range p.cols {
			if s := p.square(row, col); !p.taken[s.rising] && !p.taken[s.falling] {
				safe = append(safe, s)
			}
		}
	}
	return safe
}

func (s square) attacks(t square) bool {
	return s.row == t.row || s.col == t.col || s.rising == t.rising || s.falling == t.falling
}

// spared moves the squares that a queen here does not attack to the front, and
// returns them.
func (s square) spared(squares []square) []square {
	kept := 0
	for i, other := range squares {
		if !s.attacks(other) {
			squares[kept], squares[i] = other, squares[kept]
			kept++
		}
	}
	return squares[:kept]
}

// stand writes a queen on this square into a board's columns.
func (s square) stand(columns []int) { columns[s.row] = int(s.col) - len(columns) }
