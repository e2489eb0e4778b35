package csp

import (
	"backtrack/engine"
	"backtrack/engine/search"
)

// A Searcher is the textbook's backtracking search with its four switches. It
// keeps its own stack rather than recursing, so it can stop after any step.
type Searcher struct {
	*network
	switches engine.Switches
	state    search.State
	tally    search.Tally

	value   []int    // of each variable, or search.NoValue
	depth   []int    // at which each variable was placed; 0 if it is given or open
	domains []Set    // a placed variable keeps the domain that it had
	levels  []*level // one for the start, and one for each placement that stands
	queue   queue
	cursor

	restored []Removal // those that an Erase step undid, until the next step
	tuple    []int     // room for the values of a scope
}

// A cursor is where the search is within a level.
type cursor struct {
	arc    Arc  // the arc in hand, or the one that rejected the last value
	inHand bool // the arc may have more to remove
	after  int  // the last value that it removed

	target int // the depth of the placement to change next; 0 if none can help
	jump   Set // the conflict set of a jump that is under way
	stuck  int // the variable at which the last dead end was met
}

// Run implements [search.Searcher].
func (s *Searcher) Run(steps int64) {
	for ; steps > 0 && s.state.Last.Kind != search.Exhausted; steps-- {
		before := s.state.Counters
		s.step()
		if s.state.Err != nil {
			s.state.Counters = before
			s.did(search.Exhausted, 0, search.NoValue)
		}
		if s.state.Last.Kind == search.Solved {
			return
		}
	}
}

// step makes the one step that follows from the last.
func (s *Searcher) step() {
	switch last := s.state.Last; {
	case last.Kind == search.Start && s.hopeless():
		s.did(search.Fail, 0, search.NoValue)
	case last.Kind == search.Remove && s.domains[last.Cell].After(0) == search.NoValue:
		s.wipeOut(last.Cell)
	case last.Kind == search.Start, last.Kind == search.Place, last.Kind == search.Remove, last.Kind == search.Revise:
		if !s.infer() {
			s.choose()
		}
	case last.Kind == search.Choose, last.Kind == search.Reject, last.Kind == search.Erase && !s.jumping():
		s.try(int(s.state.Open.Cell))
	case last.Kind == search.DeadEnd && 0 < s.target && s.target < len(s.state.Path):
		to := s.state.Path[s.target-1]
		s.did(search.Backjump, int(to.Cell), int(to.Value))
	case len(s.state.Path) > 0:
		s.erase()
	default:
		s.did(search.Exhausted, 0, search.NoValue)
	}
}

// choose opens the next variable, or finds that none is left.
func (s *Searcher) choose() {
	x := s.selectVariable()
	if x == none {
		s.blameAll()
		s.state.Solutions++
		s.did(search.Solved, 0, search.NoValue)
		return
	}
	s.state.Open = search.Move{Cell: int32(x), Mode: search.TrustEach}
	if s.switches.Inference == engine.NoInference {
		s.state.Open.Mode = search.TryEach
	}
	s.orderValues(x)
	s.did(search.Choose, x, search.NoValue)
}

// try takes the open variable's next value. Inference leaves only values that suit
// the placements, so only a search without it has to check.
func (s *Searcher) try(x int) {
	open := &s.state.Open
	value := s.nextValue(x, int(open.Value))
	if value == search.NoValue {
		s.deadEnd(x)
		return
	}
	open.Value = int32(value)
	if open.Mode == search.TryEach {
		if arc, violated := s.violation(x, value); violated {
			s.reject(arc, value)
			return
		}
	}
	s.place(x, value)
}

func (s *Searcher) reject(arc Arc, value int) {
	s.arc = arc
	s.blameRejection(arc)
	s.state.Rejections++
	s.did(search.Reject, int(arc.Cell), value)
}

func (s *Searcher) place(x, value int) {
	s.state.Path = append(s.state.Path, s.state.Open)
	s.value[x] = value
	s.depth[x] = len(s.state.Path)
	s.pushLevel()
	if s.switches.Inference != engine.NoInference {
		s.queue.push(x)
	}
	s.tally.Add(x)
	s.state.Placements++
	s.did(search.Place, x, value)
}

// erase takes back the latest placement, and the removals that followed from it.
func (s *Searcher) erase() {
	top := len(s.state.Path) - 1
	move := s.state.Path[top]
	s.restored = s.levels[top+1].removals
	s.popLevel()
	s.value[move.Cell] = search.NoValue
	s.depth[move.Cell] = 0
	s.state.Path = s.state.Path[:top]
	s.state.Open = move
	s.state.Backtracks++
	s.did(search.Erase, int(move.Cell), int(move.Value))
}

func (s *Searcher) did(kind search.Kind, cell, value int) {
	s.state.Steps++
	s.state.Last = search.Step{Kind: kind, Cell: cell, Value: value}
}

func (s *Searcher) placed(x int) bool { return s.value[x] != search.NoValue }
