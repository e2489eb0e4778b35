// Package search is the one backtracking loop: choose a cell, try a candidate,
// check it, go deeper, and erase on a dead end. It keeps its own stack rather
// than recursing, so it can stop after any step and go on later.
//
// It knows no puzzle. Change the [Rules] and it solves another.
package search

// A Search walks the tree of a puzzle's placements, one step at a time.
type Search struct {
	rules Rules
	state State
	tally Tally

	restored restored
}

// New returns a search that has not yet made a step.
func New(rules Rules) *Search { return &Search{rules: rules} }

// Step makes one step and returns it. After a solution the search goes on to the
// next. Once exhausted it stays so.
func (s *Search) Step() Step {
	s.Run(1)
	return s.state.Last
}

// Run makes some steps, and stops early at a solution or when exhausted.
func (s *Search) Run(steps int64) {
	state, open := &s.state, &s.state.Open
	for ; steps > 0; steps-- {
		last := state.Last.Kind
		switch {

		// Cell scan: after a placement, ask the rules which cell to decide next.
		case last == Place || last == Force || last == Start:
			choice := s.rules.Choose()
			state.Checks += int64(choice.Checks)
			*open = Move{Cell: int32(choice.Cell), Value: int32(choice.Value), Mode: choice.Mode}
			switch choice.Mode {
			case TryEach, TrustEach:
				s.did(Choose, choice.Cell, NoValue)
			case Forced:
				s.rules.Place(choice.Cell, choice.Value)
				s.tally.Add(choice.Cell)
				s.push(Force, choice.Cell, choice.Value)
			case Broken:
				s.did(Fail, 0, NoValue)
			case Complete:
				state.Solutions++
				s.did(Solved, 0, NoValue)
				return
			}

		// Candidates and constraints: take the open cell's next value and check it.
		case last == Choose || last == Reject || last == Erase && open.Mode != Forced:
			cell := int(open.Cell)
			value := s.rules.Next(cell, int(open.Value))
			if value == NoValue {
				s.did(DeadEnd, cell, NoValue)
				continue
			}
			open.Value = int32(value)
			if open.Mode == TryEach {
				state.Checks++
				if !s.rules.Legal(cell, value) {
					state.Rejections++
					s.did(Reject, cell, value)
					continue
				}
			}
			s.rules.Place(cell, value)
			s.tally.Add(cell)
			s.push(Place, cell, value)

		// Backtrack: erase the latest placement and open its cell again.
		case len(state.Path) > 0:
			top := len(state.Path) - 1
			*open = state.Path[top]
			state.Path = state.Path[:top]
			state.Backtracks++
			s.did(Erase, int(open.Cell), int(open.Value))
			s.rules.Erase(int(open.Cell), int(open.Value))

		default:
			if last != Exhausted {
				s.did(Exhausted, 0, NoValue)
			}
			return
		}
	}
}

// push puts a placement on the path, which goes one level deeper.
func (s *Search) push(kind Kind, cell, value int) {
	s.state.Path = append(s.state.Path, Move{Cell: int32(cell), Value: int32(value), Mode: s.state.Open.Mode})
	s.state.Placements++
	s.did(kind, cell, value)
}

func (s *Search) did(kind Kind, cell, value int) {
	s.state.Steps++
	s.state.Last = Step{Kind: kind, Cell: cell, Value: value}
}
