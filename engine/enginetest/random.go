package enginetest

import (
	"math/rand/v2"
	"slices"

	"backtrack/engine"
	"backtrack/engine/queens"
	"backtrack/engine/sudoku"
)

// RandomSudoku returns a puzzle with at most the given number of empty cells.
// About one in four has a wrong given. With cages, some lack a sum and some
// cells have none.
func RandomSudoku(rng *rand.Rand, size sudoku.Size, empty int, cages bool) sudoku.Puzzle {
	p, n := sudoku.New(size), int(size)
	high, wide := size.Box()
	labels := rng.Perm(n)
	for cell := range p.Givens {
		row := cell / n
		p.Givens[cell] = sudoku.Digit(labels[(row%high*wide+row/high+cell%n)%n] + 1)
	}
	if cages {
		p.Clues = randomCages(rng, p.Givens)
	}
	if rng.IntN(4) == 0 {
		p.Givens[rng.IntN(n*n)] = sudoku.Digit(rng.IntN(n) + 1)
	}
	for _, cell := range rng.Perm(n * n)[:min(empty, n*n)] {
		p.Givens[cell] = sudoku.Empty
	}
	return p
}

func randomCages(rng *rand.Rand, solution sudoku.Grid) []sudoku.Clue {
	var cages []sudoku.Clue
	for cells := range slices.Chunk(rng.Perm(len(solution))[len(solution)/4:], 3) {
		cage := sudoku.Clue{Kind: sudoku.Cage}
		var held sudoku.Mask
		for _, cell := range cells {
			if !held.Has(solution[cell]) {
				held |= solution[cell].Mask()
				cage.Cells = append(cage.Cells, cell)
			}
		}
		if rng.IntN(5) > 0 {
			cage.Value = held.Sum()
		}
		cages = append(cages, cage)
	}
	return cages
}

// RandomQueens returns a board with up to two queens on it, which may clash.
func RandomQueens(rng *rand.Rand, n int) queens.Puzzle {
	p := queens.Puzzle{N: n}
	for _, square := range rng.Perm(n * n)[:min(rng.IntN(3), n)] {
		p.Placed = append(p.Placed, engine.Square{Row: square / n, Col: square % n})
	}
	return p
}
