// Package general solves a Sudoku of any size, with or without cages.
package general

import (
	"context"
	"math/bits"
	"slices"
)

type group struct {
	cells  []int
	sum    int
	weight int
}

// A Solver holds one puzzle.
type Solver struct {
	n      int
	start  []uint32
	groups []group
	err    error
}

// Get returns a solver for an empty grid with boxes of this shape.
func Get(boxRows, boxCols int) *Solver {
	n := boxRows * boxCols
	s := &Solver{n: n, start: slices.Repeat([]uint32{1<<n - 1}, n*n), groups: make([]group, 3*n)}
	for cell := range n * n {
		row, col := cell/n, cell%n
		for _, g := range [...]int{row, n + col, 2*n + row/boxRows*boxRows + col/boxCols} {
			s.groups[g].cells = append(s.groups[g].cells, cell)
		}
	}
	return s
}

// Release ends the use of the solver.
func (s *Solver) Release() {}

// Restrict keeps only these candidates in a cell.
func (s *Solver) Restrict(cell int, digits uint32) { s.start[cell] &= digits }

// AddCage makes the cells differ and, unless sum is 0, add up to it.
func (s *Solver) AddCage(cells []int, sum int) {
	s.groups = append(s.groups, group{cells: cells, sum: sum})
}

// Enumerate yields each solution as one single-digit mask for each cell.
func (s *Solver) Enumerate(ctx context.Context, yield func([]uint32) bool) error {
	s.search(ctx, s.start, yield)
	return s.err
}

func (s *Solver) search(ctx context.Context, grid []uint32, yield func([]uint32) bool) bool {
	for s.propagate(grid) {
		if s.err = ctx.Err(); s.err != nil {
			return false
		}
		weights := make([]int, len(grid))
		for _, g := range s.groups {
			for _, cell := range g.cells {
				weights[cell] += 1 + g.weight
			}
		}
		best := -1
		for cell, m := range grid {
			if m&(m-1) != 0 && (best < 0 || weights[cell]*bits.OnesCount32(grid[best]) > weights[best]*bits.OnesCount32(m)) {
				best = cell
			}
		}
		if best < 0 {
			return yield(grid)
		}
		next := slices.Clone(grid)
		next[best] &= -next[best]
		grid[best] &^= next[best]
		if !s.search(ctx, next, yield) {
			return false
		}
	}
	return true
}

func (s *Solver) propagate(grid []uint32) bool {
	for changed := true; changed; {
		changed = false
		for i := range s.groups {
			g := &s.groups[i]
			var once, twice, placed uint32
			least, most := 0, 0
			for _, cell := range g.cells {
				m := grid[cell]
				twice |= once & m
				once |= m
				if m&(m-1) == 0 {
					if m&^placed == 0 {
						g.weight++
						return false
					}
					placed |= m
				}
				least += bits.TrailingZeros32(m) + 1
				most += bits.Len32(m)
			}
			if bits.OnesCount32(once) < len(g.cells) || g.sum != 0 && (g.sum < least || g.sum > most) {
				g.weight++
				return false
			}
			for _, cell := range g.cells {
				m := grid[cell]
				if m&(m-1) == 0 {
					continue
				}
				keep := m &^ placed
				if len(g.cells) == s.n && keep&^twice != 0 {
					keep &^= twice
				}
				if g.sum != 0 {
					keep &= 1<<(bits.TrailingZeros32(m)+1+g.sum-least) - 1
					keep &^= 1<<max(0, bits.Len32(m)-1-most+g.sum) - 1
				}
				grid[cell] = keep
				changed = changed || keep != m
			}
		}
	}
	return true
}
