package csp

import (
	"slices"

	"backtrack/engine"
	"backtrack/engine/search"
)

// State implements [search.Searcher]. Its Detail is a [Detail].
func (s *Searcher) State() search.State {
	before := s.state
	state := before
	state.Path = append([]search.Move(nil), state.Path...)
	state.Detail = s.detail()
	state.Reason = s.explain()
	if s.Locate != nil {
		s.Locate(&state, &state.Reason)
	}
	s.state = before // checks made to show a step are not the search's work
	return state
}

// explain returns the reason for the last step.
func (s *Searcher) explain() search.Reason {
	switch last := s.state.Last; last.Kind {
	case search.Choose:
		rules := [...]search.Rule{search.FirstEmpty, search.FewestCandidates, search.HighestDegree}
		return search.Reason{Rule: rules[s.switches.Order], Candidates: slices.Collect(s.shown(last.Cell).All())}
	case search.Place:
		if s.switches.Values == engine.LeastConstraining && len(s.levels[len(s.state.Path)-1].order) > 1 {
			return search.Reason{Rule: search.LeastConstraining}
		}
	case search.Reject:
		return s.citing(search.Violated)
	case search.Revise:
		return s.citing(search.ArcInHand)
	case search.Remove:
		reason := s.citing(search.Violated)
		if slices.Contains(reason.Held, search.NoValue) {
			reason.Rule = search.Unsupported
		}
		return reason
	case search.Fail:
		if s.stuck == none {
			return s.citing(search.Violated)
		}
		return search.Reason{Rule: search.WipedOut, Cell: s.stuck}
	case search.DeadEnd, search.Backjump:
		if s.switches.Backjump {
			return search.Reason{Rule: search.ConflictSet, Cell: s.stuck, Others: s.conflicts()}
		}
	case search.Erase:
		if s.jumping() {
			return search.Reason{Rule: search.JumpedOver, Cell: s.stuck}
		}
		return search.Reason{Rule: search.Restored, Value: len(s.restored)}
	}
	return search.Reason{}
}

// citing returns a reason that names the constraint of the latest arc.
func (s *Searcher) citing(rule search.Rule) search.Reason {
	reason := search.Reason{Rule: rule}
	for y := range s.others(s.arc) {
		reason.Others = append(reason.Others, y)
		reason.Held = append(reason.Held, s.value[y])
	}
	if s.arc.Constraint != Pair {
		reason.Label = s.Constraints[s.arc.Constraint].Label
	}
	return reason
}

// shown returns a copy of the values that the search knows to be left to a variable.
func (s *Searcher) shown(x int) Set {
	switch {
	case s.placed(x):
		only := make(Set, len(s.domains[x]))
		only.add(s.value[x])
		return only
	case s.switches.Order == engine.FirstOrder:
		return slices.Clone(s.domains[x])
	default:
		return slices.Clone(s.remaining(x))
	}
}

func (s *Searcher) detail() Detail {
	d := Detail{
		Domains:   make([]Set, len(s.value)),
		Removals:  append([]Removal(nil), s.levels[len(s.state.Path)].removals...),
		Conflicts: s.conflicts(),
		Jumping:   s.inJump(),
	}
	d.Restored = s.justRestored()
	for x := range d.Domains {
		d.Domains[x] = s.shown(x)
	}
	if s.inHand || s.state.Last.Kind == search.Reject {
		d.Arc, d.InHand = s.arc, s.inHand
	}
	if s.switches.Inference == engine.ArcConsistency {
		if s.queue.source != none {
			s.listArcs(&d, s.queue.source, s.queue.next)
		}
		for _, x := range s.queue.rest() {
			s.listArcs(&d, x, 0)
		}
	}
	return d
}

// justRestored returns a copy of the removals that the last step undid.
func (s *Searcher) justRestored() []Removal {
	if s.state.Last.Kind != search.Erase {
		return nil
	}
	return append([]Removal(nil), s.restored...)
}

// listArcs adds to the detail's queue the arcs towards x, from the i-th on.
func (s *Searcher) listArcs(d *Detail, x, i int) {
	for arc, ok := s.arcAt(x, i); ok; arc, ok = s.arcAt(x, i) {
		i++
		if !s.due(arc) {
			continue
		}
		d.Queued++
		if len(d.Queue) < QueueShown {
			d.Queue = append(d.Queue, arc)
		}
	}
}

func (s *Searcher) inJump() bool {
	kind := s.state.Last.Kind
	return kind == search.Backjump || kind == search.Erase && s.jumping()
}

// conflicts returns the variables in the conflict set of the one being decided.
func (s *Searcher) conflicts() []int {
	if !s.switches.Backjump {
		return nil
	}
	depth := len(s.state.Path)
	var depths Set
	switch kind := s.state.Last.Kind; {
	case s.inJump():
		depths = s.jump
	case kind == search.Choose, kind == search.Reject, kind == search.DeadEnd, kind == search.Erase:
		depths = slices.Clone(s.levels[depth].conflicts)
		s.blameRemovals(int(s.state.Open.Cell), &depths)
	case depth > 0 && kind != search.Solved && kind != search.Exhausted:
		depths = slices.Clone(s.levels[depth-1].conflicts)
		s.blameRemovals(int(s.state.Open.Cell), &depths)
	}
	var variables []int
	for blamed := range depths.All() {
		variables = append(variables, int(s.state.Path[blamed-1].Cell))
	}
	return variables
}
