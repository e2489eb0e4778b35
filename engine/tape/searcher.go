package tape

import (
	"slices"

	"backtrack/engine/search"
)

// A searcher plays the steps of a replay. Its snapshot is its state.
type searcher struct {
	replay *Replay
	state  search.State
	tally  search.Tally
}

// Run implements [search.Searcher].
func (s *searcher) Run(steps int64) {
	state := &s.state
	for ; steps > 0 && state.Steps < s.replay.Steps(); steps-- {
		next := s.replay.steps[state.Steps]
		move := next.move()
		state.Steps++
		state.Last = search.Step{Kind: next.kind, Cell: int(next.cell), Value: int(next.value)}
		switch next.kind {
		case search.Place:
			state.Open = move
			state.Path = append(state.Path, move)
			state.Placements++
			s.tally.Add(int(next.cell))
		case search.Erase:
			state.Open = move
			state.Path = state.Path[:len(state.Path)-1]
			state.Backtracks++
		case search.Solved:
			state.Solutions++
			return
		case search.Exhausted:
			state.Err = s.replay.err
		}
	}
}

// Peek implements [search.Searcher].
func (s *searcher) Peek() *search.State { return &s.state }

// Tally implements [search.Searcher].
func (s *searcher) Tally() search.Tally { return s.tally }

// State implements [search.Searcher].
func (s *searcher) State() search.State {
	state := s.state
	state.Path = slices.Clone(state.Path)
	state.Detail = s.replay.marksAt(state)
	return state
}

// Save implements [search.Searcher].
func (s *searcher) Save() search.Snapshot { return search.Snapshot{State: s.State()} }

// Restore implements [search.Searcher].
func (s *searcher) Restore(to search.Snapshot) {
	path := slices.Clone(to.Path)
	s.state = search.State{Counters: to.Counters, Path: path, Open: to.Open, Last: to.Last, Err: to.Err}
}
