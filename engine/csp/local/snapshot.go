package local

import (
	"slices"

	"backtrack/engine/search"
)

// A Detail is what min-conflicts has to show of a step.
type Detail struct {
	Conflicted []int // the open cells that are in conflict
	From       int   // the value that the step replaced, or [search.NoValue]
	Here       int   // the conflicts of the value that it wrote
	Random     bool  // it took any value rather than the best
}

// Bytes implements [search.Payload].
func (d Detail) Bytes() int { return 8 * len(d.Conflicted) }

// Peek implements [search.Searcher].
func (s *Search) Peek() *search.State { return &s.state }

// Tally implements [search.Searcher].
func (s *Search) Tally() search.Tally { return s.tally }

// State implements [search.Searcher]. Its Detail is a [Detail].
func (s *Search) State() search.State {
	state, detail := s.state, s.last
	state.Path = slices.Clone(state.Path)
	detail.Conflicted = s.conflicted(nil)
	state.Detail = detail
	_ = s.board.Err() // to show a step must not change the next
	return state
}

// Save implements [search.Searcher].
func (s *Search) Save() search.Snapshot { return search.Snapshot{State: s.State()} }

// Restore implements [search.Searcher].
func (s *Search) Restore(to search.Snapshot) {
	for _, move := range s.state.Path {
		s.set(int(move.Cell), search.NoValue)
	}
	for _, move := range to.Path {
		s.set(int(move.Cell), int(move.Value))
	}
	s.last, _ = to.Detail.(Detail)
	s.state.Path = append(s.state.Path[:0], to.Path...)
	s.state = search.State{
		Counters: to.Counters, Path: s.state.Path, Open: to.Open, Last: to.Last, Repairs: true, Err: to.Err,
	}
}
