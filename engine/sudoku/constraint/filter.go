package constraint

// A filter tests the combinations of a sum of different digits in a position.
type filter struct {
	count            int
	options          [MaxSummed]Mask // each cell's digit or candidates
	dealt            [MaxSummed]Mask // what the last combination that fits leaves to each
	placed, possible Mask
}

// load readies the filter, and returns the combinations to test.
func (f *filter) load(s *Sum, p *Position) []Mask {
	if len(s.Cells) > p.Model.Size {
		return nil
	}
	f.count = len(s.Cells)
	for i, cell := range s.Cells {
		digit := p.Grid[cell].Mask()
		f.options[i] = p.Candidates[cell] | digit
		f.placed |= digit
		f.possible |= f.options[i]
	}
	return Combinations(p.Model.Size, f.count, s.Total)
}

// fits reports whether the cells can still hold a combination.
func (f *filter) fits(set Mask, effort Effort) bool {
	return f.placed&^set == 0 && set&^f.possible == 0 && f.deal(set, effort)
}

// deal shares a combination out among the cells. With [Deduce], a digit that is
// one cell's only share leaves the others.
func (f *filter) deal(set Mask, effort Effort) bool {
	dealt := f.dealt[:f.count]
	for i := range dealt {
		dealt[i] = f.options[i] & set
		if dealt[i] == 0 {
			return false
		}
	}
	if effort < Deduce {
		return true
	}
	for taken := Mask(0); ; {
		var used, singles Mask
		for i := range dealt {
			if dealt[i]&(dealt[i]-1) != 0 {
				dealt[i] &^= taken
			}
			if dealt[i]&(dealt[i]-1) == 0 {
				if dealt[i]&^singles == 0 {
					return false
				}
				singles |= dealt[i]
			}
			used |= dealt[i]
		}
		if used != set || singles == taken {
			return used == set
		}
		taken = singles
	}
}

// keepCombinations keeps what some combination leaves to each cell, and reports
// whether any fits.
func (s *Sum) keepCombinations(p *Position, effort Effort, kept []Mask) bool {
	clear(kept)
	var f filter
	for _, set := range f.load(s, p) {
		if f.fits(set, effort) {
			for i := range kept {
				kept[i] |= f.dealt[i]
			}
		}
	}
	return kept[0] != 0
}

// AppendFitting appends the combinations that [Sum.Narrow] goes by with [Deduce].
// The sum must be of different digits.
func (s *Sum) AppendFitting(list []Mask, p *Position) []Mask {
	var f filter
	for _, set := range f.load(s, p) {
		if f.fits(set, Deduce) {
			list = append(list, set)
		}
	}
	return list
}
