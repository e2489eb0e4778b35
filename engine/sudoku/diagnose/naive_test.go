package diagnose_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"backtrack/engine/sudoku"
	"backtrack/engine/sudoku/generate"
	"backtrack/engine/sudoku/technique"
)

// naive returns up to limit solutions. It shares nothing with the engine's solvers.
func naive(p sudoku.Puzzle, limit int) (solutions []sudoku.Grid) {
	n := int(p.Size)
	high := map[int]int{4: 2, 6: 2, 9: 3}[n]
	wide, grid := n/high, slices.Clone(p.Givens)
	legal := func(cell int) bool {
		row, col := cell/n, cell%n
		for i := range n {
			for _, peer := range [...]int{row*n + i, i*n + col, (row/high*high+i/wide)*n + col/wide*wide + i%wide} {
				if peer != cell && grid[peer] == grid[cell] {
					return false
				}
			}
		}
		for _, cage := range p.Clues {
			if slices.Contains(cage.Cells, cell) && !cageFits(cage, grid, n) {
				return false
			}
		}
		return true
	}
	for cell, d := range grid {
		if d != 0 && !legal(cell) {
			return nil
		}
	}
	var fill func()
	fill = func() {
		best, choices := -1, []sudoku.Digit(nil)
		for cell := 0; cell < len(grid) && (best < 0 || len(choices) > 1); cell++ {
			if grid[cell] != 0 {
				continue
			}
			var digits []sudoku.Digit
			for grid[cell] = 1; int(grid[cell]) <= n; grid[cell]++ {
				if legal(cell) {
					digits = append(digits, grid[cell])
				}
			}
			grid[cell] = 0
			if best < 0 || len(digits) < len(choices) {
				best, choices = cell, digits
			}
		}
		if best < 0 {
			solutions = append(solutions, slices.Clone(grid))
		}
		for _, d := range choices {
			if len(solutions) < limit {
				grid[best] = d
				fill()
				grid[best] = 0
			}
		}
	}
	fill()
	return solutions
}

func cageFits(cage sudoku.Clue, grid sudoku.Grid, n int) bool {
	rest, empty := cage.Value, 0
	var seen [10]bool
	for _, cell := range cage.Cells {
		if d := grid[cell]; d == 0 {
			empty++
		} else if seen[d] {
			return false
		} else {
			seen[d], rest = true, rest-int(d)
		}
	}
	return cage.Value == 0 || empty*(empty+1)/2 <= rest && rest <= empty*(2*n-empty+1)/2
}

// mistyped returns a new puzzle with some givens or sums typed wrongly.
func mistyped(tb testing.TB, o generate.Options, typos int) sudoku.Puzzle {
	tb.Helper()
	levels := technique.Levels(o.Size, o.Killer)
	o.Level = min(o.Level, levels[len(levels)-1])
	p, solution, err := generate.New(tb.Context(), o)
	if err != nil {
		tb.Fatal(err)
	}
	r := rand.New(rand.NewPCG(o.Seed, o.Number))
	if o.Killer && o.Number%2 == 1 {
		gone := r.IntN(len(p.Clues))
		cell := p.Clues[gone].Cells[0]
		p.Givens[cell], p.Clues[gone].Value = solution[cell], sudoku.NoSum
	}
	for typos > 0 {
		if cell := r.IntN(len(p.Givens)); p.Givens[cell] != sudoku.Empty {
			p.Givens[cell] = (p.Givens[cell]+sudoku.Digit(r.IntN(int(o.Size)-1)))%sudoku.Digit(o.Size) + 1
			typos--
		} else if o.Killer {
			p.Clues[r.IntN(len(p.Clues))].Value += 1 + r.IntN(3)
			typos--
		}
	}
	return p
}

// smallTypos returns mistyped puzzles that naive can answer quickly.
func smallTypos(tb testing.TB) (puzzles []sudoku.Puzzle) {
	for number := range uint64(40) {
		typos := 1 + int(number%5)/4
		puzzles = append(puzzles,
			mistyped(tb, generate.Options{Size: 4, Number: number}, typos),
			mistyped(tb, generate.Options{Size: 4, Number: number, Killer: true}, typos),
			mistyped(tb, generate.Options{Size: 6, Number: number, Level: technique.Hard}, typos))
	}
	return puzzles
}
