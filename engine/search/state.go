package search

import "slices"

// A Move is a cell and the value that is in it or was last tried for it.
type Move struct {
	Cell, Value int32
	Mode        Mode
}

// Counters measure the work of a search.
type Counters struct {
	Steps      int64
	Placements int64 // values written, forced ones too
	Backtracks int64 // placements erased
	Checks     int64 // legality tests
	Rejections int64 // candidates that failed their check
	Solutions  int64
}

// Depth is the number of placements that stand.
func (c Counters) Depth() int { return int(c.Placements - c.Backtracks) }

// A State is everything needed to show a search or to resume it.
type State struct {
	Counters
	Path []Move // the placements that stand, oldest first
	Open Move   // the cell being decided, which is not on the path
	Last Step
}

// PathBefore returns the path without the value that the last step wrote, if it
// wrote one: the board on which that step's cell was judged.
func (s State) PathBefore() []Move {
	if s.Last.Kind.Writes() {
		return s.Path[:len(s.Path)-1]
	}
	return s.Path
}

// State returns a copy of the search's state.
func (s *Search) State() State {
	state := s.state
	state.Path = slices.Clone(state.Path)
	return state
}

// Peek returns the search's own state, to read until the next step.
func (s *Search) Peek() *State { return &s.state }

// Restore takes the search to a state that it, or a search on equal rules,
// was once in.
func (s *Search) Restore(state State) {
	shared := SharedDepth(s.state.Path, state.Path)
	for _, move := range slices.Backward(s.state.Path[shared:]) {
		s.rules.Erase(int(move.Cell), int(move.Value))
	}
	for _, move := range state.Path[shared:] {
		s.rules.Place(int(move.Cell), int(move.Value))
	}
	state.Path = append(s.state.Path[:0], state.Path...)
	s.state = state
}

// SharedDepth returns how many moves two paths have in common from the root.
func SharedDepth(a, b []Move) int {
	depth := 0
	for depth < min(len(a), len(b)) && a[depth] == b[depth] {
		depth++
	}
	return depth
}
