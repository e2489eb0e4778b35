package csp

import "slices"

// A level is what the search has done at one depth.
type level struct {
	removals  []Removal // those that followed the placement, oldest first
	order     []int     // the next variable's values, if they are sorted; replaced, never changed
	conflicts Set       // the next variable's conflict set, as depths
	saved     bool      // a snapshot shares it, so it must not change
}

// edit returns a level that may be changed.
func (s *Searcher) edit(depth int) *level {
	if l := s.levels[depth]; l.saved {
		s.levels[depth] = &level{
			removals:  slices.Clone(l.removals),
			order:     l.order,
			conflicts: slices.Clone(l.conflicts),
		}
	}
	return s.levels[depth]
}

// pushLevel adds an empty level, in the memory of the last one at its depth if it can.
func (s *Searcher) pushLevel() {
	depth := len(s.levels)
	s.levels = slices.Grow(s.levels, 1)[:depth+1]
	if l := s.levels[depth]; l == nil || l.saved {
		s.levels[depth] = &level{}
	}
	l := s.levels[depth]
	l.removals = l.removals[:0]
	l.conflicts = l.conflicts[:0]
}

// popLevel drops the deepest level, and undoes its removals.
func (s *Searcher) popLevel() {
	top := len(s.levels) - 1
	putBack(s.domains, s.levels[top].removals)
	s.levels = s.levels[:top]
}

func putBack(domains []Set, removals []Removal) {
	for _, removal := range removals {
		domains[removal.Cell].add(int(removal.Value))
	}
}
