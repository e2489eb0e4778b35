package sudoku

import "slices"

// A fault is a rule that a grid breaks: a digit twice in a unit or a cage, or a
// full cage with the wrong sum.
type fault struct {
	unit  *Unit // nil when the cage is at fault
	cage  int
	twice Digit // Empty when the sum is at fault
}

// faultIn returns the first rule of the puzzle that the grid breaks.
func (p Puzzle) faultIn(grid Grid) (fault, bool) {
	units := p.Size.Layout().Units
	for i := range units {
		if _, twice := grid.digitsIn(units[i].Cells); twice != 0 {
			return fault{unit: &units[i], cage: NoCage, twice: twice.Lowest()}, true
		}
	}
	for i, cage := range p.Clues {
		once, twice := grid.digitsIn(cage.Cells)
		if twice != 0 {
			return fault{cage: i, twice: twice.Lowest()}, true
		}
		if cage.Value != NoSum && once.Count() == len(cage.Cells) && once.Sum() != cage.Value {
			return fault{cage: i}, true
		}
	}
	return fault{}, false
}

// digitsIn returns the digits that the cells hold, and those they hold twice or more.
func (g Grid) digitsIn(cells []int) (once, twice Mask) {
	for _, cell := range cells {
		twice |= once & g[cell].Mask()
		once |= g[cell].Mask()
	}
	return once, twice
}

// holding returns those of the cells whose digit is in the set.
func (g Grid) holding(cells []int, digits Mask) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return !digits.Has(g[cell]) })
}

// Clashes returns, in reading order, the cells of the grid whose digit stands
// twice in one of the puzzle's units or cages.
func (p Puzzle) Clashes(grid Grid) []int {
	var clashes []int
	mark := func(cells []int) {
		if _, twice := grid.digitsIn(cells); twice != 0 {
			clashes = append(clashes, grid.holding(cells, twice)...)
		}
	}
	for _, unit := range p.Size.Layout().Units {
		mark(unit.Cells)
	}
	for _, cage := range p.Clues {
		mark(cage.Cells)
	}
	slices.Sort(clashes)
	return slices.Compact(clashes)
}

// SolvedBy reports whether the grid is full and breaks no rule of the puzzle's
// units and cages.
func (p Puzzle) SolvedBy(grid Grid) bool {
	_, broken := p.faultIn(grid)
	return !broken && grid.Filled() == len(grid)
}
