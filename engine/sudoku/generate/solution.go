package generate

import "backtrack/engine/sudoku"

// tradesPerCell is how long a grid is stirred. With fewer, the pattern that it
// starts from still shows.
const tradesPerCell = 4

// newSolution returns a random full grid. It needs no search, which on 25×25
// could be long: it starts from a pattern and makes changes that keep it valid.
func newSolution(size sudoku.Size, r random) sudoku.Grid {
	n := int(size)
	high, wide := size.Box()
	digits := r.order(n)
	rows := lineOrder(r, wide, high)
	cols := lineOrder(r, high, wide)
	grid := make(sudoku.Grid, size.Cells())
	for cell := range grid {
		row, col := rows[cell/n], cols[cell%n]
		grid[cell] = sudoku.Digit(digits[(row%high*wide+row/high+col)%n] + 1)
	}
	units := size.Layout().Units
	for range tradesPerCell * len(grid) {
		lines, group := units[:n], high
		if r.below(2) == 0 {
			lines, group = units[n:2*n], wide
		}
		line := r.below(n)
		other := line - line%group + r.below(group)
		trade(grid, lines[line].Cells, lines[other].Cells, r.below(n))
	}
	return grid
}

// lineOrder shuffles groups of lines, and the lines within each.
func lineOrder(r random, groups, each int) []int {
	var lines []int
	for _, group := range r.order(groups) {
		for _, line := range r.order(each) {
			lines = append(lines, group*each+line)
		}
	}
	return lines
}

// trade swaps the digits at one position of two lines that run through the same
// boxes, which keeps the boxes and the lines across valid. It then swaps where
// the first line has a digit twice, until it has none.
func trade(grid sudoku.Grid, first, second []int, at int) {
	var position [sudoku.MaxSize + 1]uint8
	for i, cell := range first {
		position[grid[cell]] = uint8(i)
	}
	for lost := grid[first[at]]; ; {
		gained := grid[second[at]]
		grid[first[at]], grid[second[at]] = gained, grid[first[at]]
		if gained == lost {
			return
		}
		at = int(position[gained])
	}
}
