package sudoku

import (
	"fmt"
	"slices"
)

// A Puzzle is a Sudoku or, if it has cages, a Killer Sudoku.
type Puzzle struct {
	Size   Size
	Givens Grid
	Clues  []Clue
}

// New returns an empty puzzle.
func New(size Size) Puzzle { return Puzzle{Size: size, Givens: make(Grid, size.Cells())} }

// Clone returns a copy that shares no memory with the puzzle.
func (p Puzzle) Clone() Puzzle {
	p.Givens, p.Clues = slices.Clone(p.Givens), slices.Clone(p.Clues)
	for i := range p.Clues {
		p.Clues[i].Cells = slices.Clone(p.Clues[i].Cells)
	}
	return p
}

// Equal reports whether two puzzles have the same givens and the same cages in
// the same order.
func (p Puzzle) Equal(q Puzzle) bool {
	return p.Size == q.Size && slices.Equal(p.Givens, q.Givens) &&
		slices.EqualFunc(p.Clues, q.Clues, Clue.Equal)
}

// Validate reports why the value is not a puzzle at all. Givens that clash and
// sums that cannot be made are valid: such a puzzle has no solution.
func (p Puzzle) Validate() error {
	if !p.Size.Valid() {
		return fmt.Errorf("a grid cannot be %v: the sizes are %v", p.Size, Sizes())
	}
	if len(p.Givens) != p.Size.Cells() {
		return fmt.Errorf("%d cells, expected %d", len(p.Givens), p.Size.Cells())
	}
	for cell, d := range p.Givens {
		if Size(d) > p.Size {
			return fmt.Errorf("%v holds %d, which is too big for %v", p.Size.Square(cell), d, p.Size)
		}
	}
	if len(p.Clues) == 0 {
		return nil
	}
	return p.validateCages()
}

func (p Puzzle) validateCages() error {
	if p.Size > MaxKiller {
		return fmt.Errorf("a %v grid cannot have cages: the limit is %v", p.Size, MaxKiller)
	}
	caged := make([]bool, p.Size.Cells())
	for i, cage := range p.Clues {
		if cage.Kind != Cage {
			return fmt.Errorf("clue %d is of the unknown kind %q", i+1, cage.Kind)
		}
		if len(cage.Cells) == 0 || cage.Value < 0 {
			return fmt.Errorf("cage %d has no cells or a negative sum", i+1)
		}
		for _, cell := range cage.Cells {
			if cell < 0 || cell >= len(caged) {
				return fmt.Errorf("cage %d has a cell outside the %v grid", i+1, p.Size)
			}
			if caged[cell] {
				return fmt.Errorf("%v is in two cages", p.Size.Square(cell))
			}
			caged[cell] = true
		}
	}
	return nil
}

// CageIndex returns, for each cell, the index of its cage or NoCage.
func (p Puzzle) CageIndex() []int {
	index := slices.Repeat([]int{NoCage}, p.Size.Cells())
	for i, cage := range p.Clues {
		for _, cell := range cage.Cells {
			index[cell] = i
		}
	}
	return index
}
