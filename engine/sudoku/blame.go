package sudoku

import "backtrack/engine/search"

// Explain gives the reasons that every strategy shares.
func (b *board) Explain(state *search.State) search.Reason {
	last := state.Last
	switch {
	case last.Kind == search.Choose:
		return search.Reason{Rule: search.FirstEmpty}
	case last.Kind == search.Reject:
		return b.blame(last.Cell, Digit(last.Value))
	case last.Kind == search.Fail, last.Kind == search.Exhausted && b.broken:
		return b.blameGrid()
	default:
		return search.Reason{}
	}
}

func (r *bruteForce) Explain(state *search.State) search.Reason {
	if state.Last.Kind == search.Place {
		return search.Reason{Rule: search.Unchecked}
	}
	return r.board.Explain(state)
}

func (r *bitmask) Explain(state *search.State) search.Reason {
	if last := state.Last; last.Kind == search.Choose {
		return r.chosen(search.FirstEmptyMasked, last.Cell, r.legal(last.Cell))
	}
	return r.board.Explain(state)
}

func (r *mrv) Explain(state *search.State) search.Reason {
	if last := state.Last; last.Kind == search.Choose {
		return r.chosen(search.FewestCandidates, last.Cell, r.legal(last.Cell))
	}
	return r.board.Explain(state)
}

// Explain reads what the latest Choose left behind.
func (r *propagation) Explain(state *search.State) search.Reason {
	last := state.Last
	switch {
	case last.Kind == search.Choose && r.masks[last.Cell] == 0:
		return r.chosen(search.FewestCandidates, last.Cell, 0)
	case last.Kind == search.Choose:
		return r.chosen(search.NothingForced, last.Cell, r.masks[last.Cell])
	case last.Kind == search.Force && r.unit != nil:
		return unitReason(search.HiddenSingle, r.unit)
	case last.Kind == search.Force:
		return r.onlyCandidate(last.Cell)
	case last.Kind == search.Fail && r.unit != nil:
		reason := unitReason(search.NoPlace, r.unit)
		reason.Value = int(r.digit)
		return reason
	default:
		return r.board.Explain(state)
	}
}

func unitReason(rule search.Rule, unit *Unit) search.Reason {
	return search.Reason{Rule: rule, Constraint: unit.Constraint(), Lit: unit.Cells}
}

func cageReason(rule search.Rule, cage *cageState) search.Reason {
	name := search.Constraint{Kind: search.Cage, Number: cage.Value}
	return search.Reason{Rule: rule, Constraint: name, Lit: cage.Cells}
}

// chosen lists a chosen cell's candidates. If it has none, its cage shares the blame.
func (b *board) chosen(rule search.Rule, cell int, candidates Mask) search.Reason {
	if cage := b.homes[cell].cage; candidates == 0 && cage != NoCage {
		return cageReason(rule, &b.cages[cage])
	}
	reason := search.Reason{Rule: rule}
	for d := range candidates.All() {
		reason.Candidates = append(reason.Candidates, int(d))
	}
	return reason
}

// onlyCandidate explains a cell that has just taken its one candidate. If its
// units allow another digit, it was the cage that did not.
func (b *board) onlyCandidate(cell int) search.Reason {
	h := b.homes[cell]
	if b.digits&^(b.used[h.row]|b.used[h.column]|b.used[h.box]) != 0 {
		return cageReason(search.OnlyFit, &b.cages[h.cage])
	}
	return search.Reason{Rule: search.NakedSingle}
}

// repeating blames the lit cells that hold a digit.
func (b *board) repeating(reason search.Reason, d Digit) search.Reason {
	reason.Value = int(d)
	reason.Blamed = b.grid.holding(reason.Lit, d.Mask())
	return reason
}

// blame explains why a digit is not legal in a cell. It has no reason for one that is.
func (b *board) blame(cell int, d Digit) search.Reason {
	if b.legal(cell).Has(d) {
		return search.Reason{}
	}
	h := b.homes[cell]
	for _, unit := range []uint8{h.row, h.column, h.box} {
		if b.used[unit].Has(d) {
			return b.repeating(unitReason(search.Repeated, &b.puzzle.Size.Layout().Units[unit]), d)
		}
	}
	cage := &b.cages[h.cage]
	if cage.held.Has(d) {
		return b.repeating(cageReason(search.Repeated, cage), d)
	}
	return b.blameSum(cage, d)
}

// blameSum explains why a digit puts a cage's sum out of reach.
func (b *board) blameSum(cage *cageState, d Digit) search.Reason {
	empty, owed := cage.left()
	least, most := (b.digits &^ cage.held &^ d.Mask()).SumRange(empty - 1)
	if least > most {
		return cageReason(search.TooManyCells, cage)
	}
	reason := cageReason(search.TooSmall, cage)
	reason.Sum = search.SumFacts{Held: cage.held.Sum(), Empty: empty, Bound: most}
	if owed-int(d) < least {
		reason.Rule = search.TooBig
		reason.Sum.Bound = least
	}
	return reason
}

// blameGrid names the first rule that the grid breaks.
func (b *board) blameGrid() search.Reason {
	f, broken := b.puzzle.faultIn(b.grid)
	switch {
	case !broken:
		return search.Reason{}
	case f.unit != nil:
		return b.repeating(unitReason(search.Repeated, f.unit), f.twice)
	case f.twice != Empty:
		return b.repeating(cageReason(search.Repeated, &b.cages[f.cage]), f.twice)
	default:
		reason := cageReason(search.WrongSum, &b.cages[f.cage])
		held, _ := b.grid.digitsIn(reason.Lit)
		reason.Sum.Held = held.Sum()
		return reason
	}
}
