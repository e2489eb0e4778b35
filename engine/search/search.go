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
}

// New returns a search that has not yet made a step.
func New(rules Rules) *Search { return &Search{rules: rules} }

// Step does the one thing that follows the last step, and returns it. After a
// solution the search goes on to the next. Once exhausted it stays so.
func (s *Search) Step() Step {
	switch s.state.Last.Kind {
	case Start, Place, Force:
		return s.scan()
	case Choose, Reject:
		return s.try()
	case Erase:
		if s.state.Open.Mode == Forced {
			return s.backtrack() // a forced cell has no other candidate
		}
		return s.try()
	case DeadEnd, Fail, Solved:
		return s.backtrack()
	default:
		return s.state.Last
	}
}

// scan asks the rules which cell to decide next.
func (s *Search) scan() Step {
	choice := s.rules.Choose()
	s.state.Checks += int64(choice.Checks)
	s.state.Open = Move{Cell: int32(choice.Cell), Value: int32(choice.Value), Mode: choice.Mode}
	switch choice.Mode {
	case Complete:
		s.state.Solutions++
		return s.did(Solved, 0, NoValue)
	case Broken:
		return s.did(Fail, 0, NoValue)
	case Forced:
		s.place(choice.Cell, choice.Value)
		return s.did(Force, choice.Cell, choice.Value)
	default:
		return s.did(Choose, choice.Cell, NoValue)
	}
}

// try takes the open cell's next candidate and checks it.
func (s *Search) try() Step {
	open := &s.state.Open
	cell := int(open.Cell)
	value := s.rules.Next(cell, int(open.Value))
	if value == NoValue {
		return s.did(DeadEnd, cell, NoValue)
	}
	open.Value = int32(value)
	if open.Mode == TryEach {
		s.state.Checks++
		if !s.rules.Legal(cell, value) {
			s.state.Rejections++
			return s.did(Reject, cell, value)
		}
	}
	s.place(cell, value)
	return s.did(Place, cell, value)
}

// place writes the value and goes one level deeper.
func (s *Search) place(cell, value int) {
	s.rules.Place(cell, value)
	s.state.Path = append(s.state.Path, Move{Cell: int32(cell), Value: int32(value), Mode: s.state.Open.Mode})
	s.state.Placements++
}

// backtrack erases the latest placement and opens its cell again.
func (s *Search) backtrack() Step {
	top := len(s.state.Path) - 1
	if top < 0 {
		return s.did(Exhausted, 0, NoValue)
	}
	move := s.state.Path[top]
	s.state.Open, s.state.Path = move, s.state.Path[:top]
	s.rules.Erase(int(move.Cell), int(move.Value))
	s.state.Backtracks++
	return s.did(Erase, int(move.Cell), int(move.Value))
}

func (s *Search) did(kind Kind, cell, value int) Step {
	step := Step{Kind: kind, Cell: cell, Value: value}
	s.state.Steps++
	s.state.Last = step
	return step
}
