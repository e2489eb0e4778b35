package format

import (
	"fmt"
	"slices"

	"backtrack/engine/document"
	"backtrack/engine/sudoku"
)

// maxSum is the most that any cage adds up to.
const maxSum = int(sudoku.MaxKiller * (sudoku.MaxKiller + 1) / 2)

// area returns, in order, the cells that can be reached from one through neighbours
// that are joined. The earlier cell of two is named first.
func area(size sudoku.Size, from int, joined func(a, b int) bool) []int {
	n := int(size)
	cells := []int{from}
	for i := 0; i < len(cells); i++ {
		cell := cells[i]
		for _, next := range [...]int{cell - n, cell - 1, cell + 1, cell + n} {
			beside := next >= 0 && next < size.Cells() && (next/n == cell/n || next%n == cell%n)
			if beside && joined(min(cell, next), max(cell, next)) && !slices.Contains(cells, next) {
				cells = append(cells, next)
			}
		}
	}
	slices.Sort(cells)
	return cells
}

func connected(size sudoku.Size, cells []int) bool {
	inside := func(a, b int) bool { return slices.Contains(cells, a) && slices.Contains(cells, b) }
	return len(area(size, cells[0], inside)) == len(cells)
}

// withAreas gives the puzzle a cage for each area of joined neighbours. Its sum is
// in one of its cells, or the same in several.
func withAreas(p sudoku.Puzzle, sums []int, joined func(a, b int) bool) (document.Document, error) {
	caged := make([]bool, len(sums))
	for corner := range sums {
		if caged[corner] {
			continue
		}
		cells := area(p.Size, corner, joined)
		var totals []int
		for _, cell := range cells {
			caged[cell] = true
			if sums[cell] > 0 && !slices.Contains(totals, sums[cell]) {
				totals = append(totals, sums[cell])
			}
		}
		if len(totals) != 1 {
			return document.Document{}, fmt.Errorf("the cage at %v has %s",
				p.Size.Square(corner), counted(len(totals), "sum"))
		}
		p.Clues = append(p.Clues, sudoku.Clue{Kind: sudoku.Cage, Cells: cells, Value: totals[0]})
	}
	return document.FromSudoku(p), nil
}

// addsUp reports whether the sums of the cages make the total of the whole grid.
func addsUp(p sudoku.Puzzle) bool {
	total := 0
	for _, cage := range p.Clues {
		total += cage.Value
	}
	return total == gridTotal(p.Size)
}

func gridTotal(size sudoku.Size) int { return int(size) * size.Total() }
