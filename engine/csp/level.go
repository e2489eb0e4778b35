package csp

import "slices"

// A level is what the search has done at one depth.
type level struct {
	removals  []Removal // those that followed the placement, oldest first
	order     []int     // the next variable's values, if they are sorted; replaced, never changed
	conflicts Set       // the next variable's conflict set, as depths
	saved     bool      // a snapshot shares the slices, so they must not change
}

// edit returns a level that may be changed.
func (s *Searcher) edit(depth int) *level {
	l := &s.levels[depth]
	if l.saved {
		*l = level{removals: slices.Clone(l.removals), order: l.order, conflicts: slices.Clone(l.conflicts)}
	}
	return l
}

// pushLevel adds an empty level, in the memory of the last one at its depth if it can.
func (s *Searcher) pushLevel() {
	depth := len(s.levels)
	s.levels = slices.Grow(s.levels, 1)[:depth+1]
	l := &s.levels[depth]
	if l.saved {
		*l = level{}
	}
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
