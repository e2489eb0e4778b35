package generate

import (
	"context"
	"slices"

	"backtrack/engine/sudoku"
	"backtrack/engine/sudoku/technique"
)

// A tiling gives each cell the corner of its cage.
type tiling []int

// cage starts with a cage for each cell and joins neighbours, the smallest
// first, for as long as the level's techniques solve the puzzle.
func (a *attempt) cage(ctx context.Context) (sudoku.Puzzle, bool) {
	cages := make(tiling, len(a.solution))
	for cell := range cages {
		cages[cell] = cell
	}
	largest := min(int(a.Size), 4+int(a.Level))
	limit := min(a.Level, technique.Hard) // chains are slow to fail

	// Pair most cells, attach the rest, and make a few larger cages for variety.
	cages = a.joinAll(ctx, cages, limit, func(_, both int) bool { return both == 2 && a.below(4) > 0 })
	for size := 3; size <= largest; size++ {
		cages = a.joinAll(ctx, cages, limit, func(small, both int) bool { return small == 1 && both <= size })
	}
	// A cage of one cell is a given by another name. Only large grids need some.
	if a.Size <= sudoku.Classic && cages.hasLoneCell() {
		return sudoku.Puzzle{}, false
	}
	cages = a.joinAll(ctx, cages, limit, func(_, both int) bool { return both == 4 && a.Size > 4 && a.below(12) == 0 })
	for size := 4; size <= largest; size++ {
		cages = a.joinAll(ctx, cages, a.Level, func(_, both int) bool { return both <= size && a.reached < a.Level })
	}
	return a.puzzle(cages), a.reached == a.Level
}

// joinAll goes once through the borders between cells, and removes those for
// which wanted, given the size of the smaller cage and of both, says so.
func (a *attempt) joinAll(
	ctx context.Context, cages tiling, limit technique.Level, wanted func(small, both int) bool,
) tiling {
	n := int(a.Size)
	for _, border := range a.order(2 * len(cages)) {
		cell, next := border/2, border/2+1
		if border%2 == 1 {
			next = cell + n
		} else if next%n == 0 {
			continue
		}
		if next >= len(cages) || cages[cell] == cages[next] || a.mirror(next) < cell || ctx.Err() != nil {
			continue
		}
		joined := cages.join(cell, next).join(a.mirror(cell), a.mirror(next))
		size := joined.size(cell)
		if wanted(min(cages.size(cell), cages.size(next)), size) &&
			a.digits(joined, cell).Count() == size && a.digits(joined, a.mirror(cell)).Count() == size &&
			a.accept(ctx, a.puzzle(joined), limit) {
			cages = joined
		}
	}
	return cages
}

// join returns a copy in which two cells' cages are one.
func (t tiling) join(x, y int) tiling {
	keep, drop := min(t[x], t[y]), max(t[x], t[y])
	t = slices.Clone(t)
	for cell, corner := range t {
		if corner == drop {
			t[cell] = keep
		}
	}
	return t
}

// size returns the number of cells in a cell's cage.
func (t tiling) size(cell int) (size int) {
	for _, corner := range t {
		if corner == t[cell] {
			size++
		}
	}
	return size
}

func (t tiling) hasLoneCell() bool {
	for cell, corner := range t {
		if cell == corner && t.size(cell) == 1 {
			return true
		}
	}
	return false
}

// digits returns what the solution holds in a cell's cage.
func (a *attempt) digits(t tiling, cell int) (digits sudoku.Mask) {
	for other, corner := range t {
		if corner == t[cell] {
			digits |= a.solution[other].Mask()
		}
	}
	return digits
}

// puzzle returns the Killer that the tiling makes, its cages in reading order.
func (a *attempt) puzzle(t tiling) sudoku.Puzzle {
	p := sudoku.New(a.Size)
	index := make([]int, len(t))
	for cell, corner := range t {
		if corner == cell {
			index[cell] = len(p.Clues)
			p.Clues = append(p.Clues, sudoku.Clue{Kind: sudoku.Cage})
		}
		cage := &p.Clues[index[corner]]
		cage.Cells = append(cage.Cells, cell)
		cage.Value += int(a.solution[cell])
	}
	return p
}
