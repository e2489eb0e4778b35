package exercise

import (
	"math/rand/v2"
	"slices"

	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/queens"
	"backtrack/engine/search"
	"backtrack/engine/sudoku"
)

// randomSudoku returns a maker of Sudoku that have a solution and so many empty cells.
func randomSudoku(size sudoku.Size, empty int) func(*rand.Rand) document.Document {
	return func(random *rand.Rand) document.Document {
		p := sudoku.New(size)
		fill(p.Givens, sudoku.NewBacktracking(p.Clone()), int(size), random)
		for _, cell := range random.Perm(size.Cells())[:empty] {
			p.Givens[cell] = sudoku.Empty
		}
		return document.FromSudoku(p)
	}
}

// fill completes a grid, by backtracking with the digits in a random order.
func fill(grid sudoku.Grid, rules search.Rules, digits int, random *rand.Rand) bool {
	cell := slices.Index(grid, sudoku.Empty)
	if cell < 0 {
		return true
	}
	for _, i := range random.Perm(digits) {
		digit := i + 1
		if !rules.Legal(cell, digit) {
			continue
		}
		grid[cell] = sudoku.Digit(digit)
		rules.Place(cell, digit)
		if fill(grid, rules, digits, random) {
			return true
		}
		grid[cell] = sudoku.Empty
		rules.Erase(cell, digit)
	}
	return false
}

// randomQueens returns a small board with two queens on it. It may have no solution.
func randomQueens(random *rand.Rand) document.Document {
	p := queens.Puzzle{N: 6 + random.IntN(2)}
	rows := random.Perm(p.N)[:2]
	slices.Sort(rows)
	for _, row := range rows {
		p.Placed = append(p.Placed, engine.Square{Row: row, Col: random.IntN(p.N)})
	}
	return document.FromQueens(p)
}
