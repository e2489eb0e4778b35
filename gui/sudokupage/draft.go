package sudokupage

import (
	"slices"

	"backtrack/engine/sudoku"
)

// A draft is the cage being drawn or changed. The zero draft is none.
type draft struct {
	cells    []int
	sum      int
	original []int // the cells of the cage that it changes, if any
	typed    bool  // digits now extend the sum rather than replace it
}

// draftAt returns a draft of the cage that holds a cell, or of the cell alone.
func draftAt(p sudoku.Puzzle, cell int) draft {
	if i := p.CageIndex()[cell]; i != sudoku.NoClue {
		return draft{cells: slices.Clone(p.Clues[i].Cells), sum: p.Clues[i].Value, original: p.Clues[i].Cells}
	}
	return draft{cells: []int{cell}}
}

func (d *draft) add(cell int) {
	if !slices.Contains(d.cells, cell) {
		d.cells = append(d.cells, cell)
	}
}

func (d *draft) remove(cell int) {
	d.cells = slices.DeleteFunc(d.cells, func(c int) bool { return c == cell })
}

// meant reports whether the draft is more than a stray drag.
func (d *draft) meant() bool { return d.sum != sudoku.NoSum || d.original != nil }

// applied returns the puzzle with the draft in place of its original. Other cages
// give up the cells that it takes.
func (d *draft) applied(p sudoku.Puzzle) sudoku.Puzzle {
	p = p.Clone()
	cage := sudoku.Clue{Kind: sudoku.Cage, Cells: slices.Sorted(slices.Values(d.cells)), Value: d.sum}
	replaced := false
	for i, other := range p.Clues {
		if other.Kind != sudoku.Cage {
			continue
		}
		if slices.Equal(other.Cells, d.original) {
			if !slices.Equal(cage.Cells, slices.Sorted(slices.Values(other.Cells))) {
				other.Cells = cage.Cells
			}
			p.Clues[i] = sudoku.Clue{Kind: sudoku.Cage, Cells: other.Cells, Value: d.sum}
			replaced = true
		} else {
			p.Clues[i].Cells = slices.DeleteFunc(other.Cells, func(cell int) bool {
				return slices.Contains(d.cells, cell)
			})
		}
	}
	if !replaced {
		p.Clues = append(p.Clues, cage)
	}
	p.Clues = slices.DeleteFunc(p.Clues, func(c sudoku.Clue) bool { return c.Kind == sudoku.Cage && len(c.Cells) == 0 })
	return p
}

// possible reports whether different digits of the grid can make the cage's sum.
func possible(cage sudoku.Clue, size sudoku.Size) bool {
	least, most := size.Digits().SumRange(len(cage.Cells))
	return least <= most && (cage.Value == sudoku.NoSum || least <= cage.Value && cage.Value <= most)
}

// promising reports whether the sum is possible, or one more digit can make it so.
func (d *draft) promising(size sudoku.Size) bool {
	least, most := size.Digits().SumRange(len(d.cells))
	return possible(sudoku.Clue{Kind: sudoku.Cage, Cells: d.cells, Value: d.sum}, size) ||
		d.typed && d.sum < least && d.sum*10 <= most
}
