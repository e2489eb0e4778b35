package csp

import (
	"slices"

	"backtrack/engine/search"
)

// Conflict-directed backjumping (Prosser, 1993). Each variable being decided keeps
// a conflict set: the depths of the placements that cost it a value. At a dead end
// the search goes back to the deepest of them, which inherits the rest. Without the
// switch nothing is blamed, and the target is always the latest placement.

// deadEnd gives up x, which has no value left to try, and settles how far to go back.
func (s *Searcher) deadEnd(x int) {
	depth := len(s.state.Path)
	s.stuck = x
	s.target = depth
	if s.switches.Backjump {
		conflicts := &s.edit(depth).conflicts
		s.blameRemovals(x, conflicts)
		s.target = conflicts.last()
		if s.target < depth {
			s.jump = slices.Clone(*conflicts)
		}
		for blamed := range conflicts.All() {
			if blamed < s.target {
				s.edit(s.target - 1).conflicts.add(blamed)
			}
		}
	}
	s.did(search.DeadEnd, x, search.NoValue)
}

// jumping reports whether the placement just erased was not the target.
func (s *Searcher) jumping() bool { return len(s.state.Path) >= s.target }

// blameRejection blames the placed variables of the constraint that refused a value.
func (s *Searcher) blameRejection(arc Arc) {
	if !s.switches.Backjump {
		return
	}
	for y := range s.others(arc) {
		if s.depth[y] > 0 {
			s.edit(len(s.state.Path)).conflicts.add(s.depth[y])
		}
	}
}

// blameWipeOut gives the variable just placed the others to blame for emptying x.
func (s *Searcher) blameWipeOut(x int) {
	s.target = len(s.state.Path)
	if s.switches.Backjump && s.target > 0 {
		conflicts := &s.edit(s.target - 1).conflicts
		s.blameRemovals(x, conflicts)
		conflicts.remove(s.target)
	}
}

// blameAll follows a solution. Any placement may lead to another, so none may be jumped.
func (s *Searcher) blameAll() {
	s.target = len(s.state.Path)
	if !s.switches.Backjump {
		return
	}
	for depth := 1; depth < s.target; depth++ {
		s.edit(s.target - 1).conflicts.add(depth)
	}
}

// blameRemovals adds the placements that took values from x. A removal rests on its
// constraint's other variables: on the placement of those that had one by then, and
// on the earlier removals from the rest.
func (s *Searcher) blameRemovals(x int, conflicts *Set) {
	involved := make([]bool, len(s.value))
	involved[x] = true
	for depth := len(s.levels) - 1; depth > 0; depth-- {
		for _, removal := range slices.Backward(s.levels[depth].removals) {
			if !involved[removal.Cell] {
				continue
			}
			for y := range s.others(removal.Arc) {
				if 0 < s.depth[y] && s.depth[y] <= depth {
					conflicts.add(s.depth[y])
				} else {
					involved[y] = true
				}
			}
		}
	}
}
