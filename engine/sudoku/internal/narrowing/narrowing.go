// Package narrowing solves any model: it lets the constraints narrow the
// candidates until none can, and then guesses in a cell with the fewest.
package narrowing

import (
	"context"
	"slices"

	"backtrack/engine/sudoku/constraint"
)

type solver struct {
	yield func([]uint8) bool
	kept  []constraint.Mask
}

// Enumerate yields each solution, as a digit for each cell, until yield returns
// false. A cell's candidates have bit 0 for the digit 1.
func Enumerate(ctx context.Context, model *constraint.Model, candidates []uint32, yield func([]uint8) bool) error {
	p := constraint.Position{Model: model, Grid: make([]constraint.Digit, len(candidates))}
	for _, digits := range candidates {
		p.Candidates = append(p.Candidates, constraint.Mask(digits))
	}
	s := solver{yield: yield, kept: make([]constraint.Mask, len(candidates))}
	_, err := s.search(ctx, &p)
	return err
}

// search yields the solutions of a position, and reports whether more are wanted.
func (s *solver) search(ctx context.Context, p *constraint.Position) (more bool, err error) {
	if err := ctx.Err(); err != nil {
		return false, err
	}
	if !s.propagate(p) {
		return true, nil
	}
	cell, open := fewestCandidates(p)
	if !open {
		solution := make([]uint8, len(p.Grid))
		for cell, d := range p.Grid {
			solution[cell] = uint8(d)
		}
		return s.yield(solution), nil
	}
	for d := range p.Candidates[cell].All() {
		guess := constraint.Position{Model: p.Model, Grid: slices.Clone(p.Grid), Candidates: slices.Clone(p.Candidates)}
		guess.Candidates[cell] = d.Mask()
		if more, err := s.search(ctx, &guess); !more {
			return false, err
		}
	}
	return true, nil
}

// propagate places singles and narrows until nothing changes. It reports false
// at a dead end.
func (s *solver) propagate(p *constraint.Position) bool {
	for changed := true; changed; {
		changed = false
		if !placeSingles(p) {
			return false
		}
		for c := range p.Model.All() {
			if c.Narrow(p, constraint.Deduce, s.kept).Broken() {
				return false
			}
			for i, cell := range c.On().Cells {
				if p.Candidates[cell]&^s.kept[i] != 0 {
					p.Candidates[cell] &= s.kept[i]
					changed = true
				}
			}
		}
	}
	return true
}

// placeSingles fills each cell that has one candidate. It reports false if one has none.
func placeSingles(p *constraint.Position) bool {
	for cell, left := range p.Candidates {
		switch {
		case left.Count() == 1:
			p.Grid[cell] = left.Lowest()
			p.Candidates[cell] = 0
		case left == 0 && p.Grid[cell] == constraint.Empty:
			return false
		}
	}
	return true
}

func fewestCandidates(p *constraint.Position) (best int, open bool) {
	for cell, left := range p.Candidates {
		if left != 0 && (!open || left.Count() < p.Candidates[best].Count()) {
			best, open = cell, true
		}
	}
	return best, open
}
