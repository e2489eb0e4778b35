package sudoku

import (
	"backtrack/engine/search"
	"backtrack/engine/sudoku/constraint"
)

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
		return r.citing(search.HiddenSingle, r.unit)
	case last.Kind == search.Force:
		return r.onlyCandidate(last.Cell)
	case last.Kind == search.Fail && r.unit != nil:
		reason := r.citing(search.NoPlace, r.unit)
		reason.Value = int(r.digit)
		return reason
	default:
		return r.board.Explain(state)
	}
}

// citing returns a reason that names a constraint and lights its cells. One that
// came from a clue goes by that clue's kind and value.
func (b *board) citing(rule search.Rule, c constraint.Constraint) search.Reason {
	scope := c.On()
	reason := search.Reason{Rule: rule, Lit: scope.Cells}
	if scope.Clue == NoClue {
		reason.Constraint = NameUnit(*c.(*Unit))
		return reason
	}
	clue := b.puzzle.Clues[scope.Clue]
	reason.Constraint = search.Constraint{Kind: search.ConstraintKind(clue.Kind), Number: clue.Value}
	return reason
}

// chosen lists a chosen cell's candidates. If it has none, its first clue shares the blame.
func (b *board) chosen(rule search.Rule, cell int, candidates Mask) search.Reason {
	if links := b.linksOf[cell]; candidates == 0 && len(links) > 0 {
		return b.citing(rule, links[0].Constraint)
	}
	reason := search.Reason{Rule: rule}
	for d := range candidates.All() {
		reason.Candidates = append(reason.Candidates, int(d))
	}
	return reason
}

// onlyCandidate explains a cell that has just taken its one candidate. If its
// units allow another digit, it was a clue that did not.
func (b *board) onlyCandidate(cell int) search.Reason {
	h := b.homes[cell]
	if b.digits&^(b.used[h.row]|b.used[h.column]|b.used[h.box]) != 0 {
		return b.citing(search.OnlyFit, b.linksOf[cell][0].Constraint)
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
	for _, unit := range b.model.UnitsOf[cell] {
		if b.held(unit).Has(d) {
			return b.repeating(b.citing(search.Repeated, &b.model.Units[unit]), d)
		}
	}
	for _, l := range b.linksOf[cell] {
		if l.kept[l.place].Has(d) {
			continue
		}
		if sum, ok := l.Constraint.(*constraint.Sum); ok {
			return b.blameSum(sum, l.reason.Digits, d)
		}
		return b.repeating(b.citing(search.Repeated, l.Constraint), d)
	}
	return search.Reason{}
}

// blameSum explains why a digit puts a sum out of reach, beside the digits that it holds.
func (b *board) blameSum(sum *constraint.Sum, held Mask, d Digit) search.Reason {
	empty, owed := sum.Owed(b.placed)
	least, most := empty-1, (empty-1)*b.model.Size
	if sum.Different {
		least, most = (b.digits &^ held &^ d.Mask()).SumRange(empty - 1)
	}
	if least > most {
		return b.citing(search.TooManyCells, sum)
	}
	reason := b.citing(search.TooSmall, sum)
	reason.Sum = search.SumFacts{Held: sum.Total - owed, Empty: empty, Bound: most}
	if owed-int(d) < least {
		reason.Rule = search.TooBig
		reason.Sum.Bound = least
	}
	return reason
}

// blameGrid names the first rule that the grid breaks.
func (b *board) blameGrid() search.Reason {
	f, broken := faultIn(b.placed)
	if !broken {
		return search.Reason{}
	}
	sum, ok := f.Constraint.(*constraint.Sum)
	if !ok {
		return b.repeating(b.citing(search.Repeated, f.Constraint), f.Digits.Lowest())
	}
	reason := b.citing(search.WrongSum, sum)
	_, owed := sum.Owed(b.placed)
	reason.Sum.Held = sum.Total - owed
	return reason
}
