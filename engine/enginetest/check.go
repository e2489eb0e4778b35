package enginetest

import (
	"fmt"
	"testing"

	"backtrack/engine/queens"
	"backtrack/engine/sudoku"
)

// Sudoku parses a one-line puzzle or fails the test.
func Sudoku(tb testing.TB, line string) sudoku.Puzzle {
	tb.Helper()
	p, err := sudoku.Parse(line)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// CheckSudoku reports the first way in which the grid fails to solve the puzzle.
func CheckSudoku(p sudoku.Puzzle, grid sudoku.Grid) error {
	n := int(p.Size)
	if len(grid) != n*n {
		return fmt.Errorf("%d cells, expected %d", len(grid), n*n)
	}
	high := map[int]int{4: 2, 6: 2, 8: 2, 9: 3, 12: 3, 16: 4, 25: 5}[n]
	wide := n / high
	for a, d := range grid {
		if d < 1 || int(d) > n || p.Givens[a] != 0 && p.Givens[a] != d {
			return fmt.Errorf("cell %d holds %d where the puzzle has %d", a, d, p.Givens[a])
		}
		for b := range a {
			sameBox := a/n/high == b/n/high && a%n/wide == b%n/wide
			if grid[b] == d && (a/n == b/n || a%n == b%n || sameBox) {
				return fmt.Errorf("cells %d and %d both hold %d", b, a, d)
			}
		}
	}
	for _, cage := range p.Clues {
		sum, seen := 0, map[sudoku.Digit]bool{}
		for _, cell := range cage.Cells {
			sum += int(grid[cell])
			seen[grid[cell]] = true
		}
		if len(seen) != len(cage.Cells) || cage.Value != 0 && sum != cage.Value {
			return fmt.Errorf("cage %v repeats a digit or adds up to %d", cage, sum)
		}
	}
	return nil
}

// CheckQueens reports the first way in which the columns fail to solve the puzzle.
func CheckQueens(p queens.Puzzle, columns queens.Solution) error {
	if len(columns) != p.N {
		return fmt.Errorf("%d queens, expected %d", len(columns), p.N)
	}
	for row, col := range columns {
		if col < 0 || col >= p.N {
			return fmt.Errorf("row %d has its queen in column %d", row, col)
		}
		for above, other := range columns[:row] {
			if other == col || other-col == row-above || col-other == row-above {
				return fmt.Errorf("the queens in rows %d and %d attack each other", above, row)
			}
		}
	}
	for _, queen := range p.Placed {
		if columns[queen.Row] != queen.Col {
			return fmt.Errorf("the queen placed on %v is gone", queen)
		}
	}
	return nil
}
