package sudoku

import "backtrack/engine/search"

// propagation is MRV that guesses only when nothing is forced: it first applies
// cage combinations, then fills naked and hidden singles.
type propagation struct {
	board
	masks []Mask // each cell's candidates at the latest Choose; none if filled

	// The unit and the digit behind the latest choice, if a unit decided it:
	// the digit has one place left there, or none.
	unit  *Unit
	digit Digit
}

func newPropagation(b board) *propagation {
	return &propagation{board: b, masks: make([]Mask, len(b.grid))}
}

func (r *propagation) Choose() search.Choice {
	r.workOutMasks()
	r.unit = nil
	choice, candidates := r.fewest(func(cell int) Mask { return r.masks[cell] })
	switch {
	case candidates == 0:
	case candidates.Count() == 1:
		choice.Mode, choice.Value = search.Forced, int(candidates.Lowest())
	default:
		r.scanUnits(&choice)
	}
	return choice
}

func (r *propagation) Next(cell, after int) int {
	mask := r.legal(cell)
	if cage := r.homes[cell].cage; cage != NoCage {
		mask &= r.combinable(&r.cages[cage])
	}
	return mask.after(after)
}

func (r *propagation) workOutMasks() {
	r.legalMasks(r.masks)
	for i := range r.cages {
		digits := r.combinable(&r.cages[i])
		for _, cell := range r.cages[i].Cells {
			r.masks[cell] &= digits
		}
	}
}

// combinable returns the digits of every combination that makes up the rest of
// the cage's sum and has a legal digit for each of its empty cells.
func (r *propagation) combinable(cage *cageState) Mask {
	empty, owed := cage.left()
	if cage.Value == NoSum || empty > int(MaxKiller) {
		return cage.allows
	}
	var buffer [MaxKiller]Mask
	var pool, digits Mask
	cells := buffer[:0]
	for _, cell := range cage.Cells {
		if r.grid[cell] == Empty && len(cells) < empty {
			cells = append(cells, r.legal(cell))
			pool |= r.legal(cell)
		}
	}
	pool.combine(0, empty, owed, func(combination Mask) bool {
		for _, legal := range cells {
			if legal&combination == 0 {
				return true
			}
		}
		digits |= combination
		return digits != pool
	})
	return digits
}

// scanUnits looks for a digit that has one place left in a unit, or none, and
// changes the choice to suit.
func (r *propagation) scanUnits(choice *search.Choice) {
	units := r.puzzle.Size.Layout().Units
	for i := range units {
		var once, twice Mask
		for _, cell := range units[i].Cells {
			twice |= once & r.masks[cell]
			once |= r.masks[cell]
		}
		if homeless := r.digits &^ (once | r.used[i]); homeless != 0 {
			r.unit, r.digit = &units[i], homeless.Lowest()
			*choice = search.Choice{Mode: search.Broken, Checks: choice.Checks}
			return
		}
		if single := once &^ twice; single != 0 && r.unit == nil {
			r.unit, r.digit = &units[i], single.Lowest()
		}
	}
	if r.unit == nil {
		return
	}
	for _, cell := range r.unit.Cells {
		if r.masks[cell].Has(r.digit) {
			choice.Mode = search.Forced
			choice.Cell = cell
			choice.Value = int(r.digit)
		}
	}
}
