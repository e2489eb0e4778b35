package search

import "slices"

// ExplainingRules can say why a step was made. They are asked only when the step
// is shown or saved, so the loop pays nothing for reasons.
type ExplainingRules interface {
	Rules
	// Explain returns the reason for the state's last step, which has just been made.
	Explain(*State) Reason
}

// RememberingRules are rules whose answers depend on more than the placements
// that stand. They can be rewound because they save the rest.
type RememberingRules interface {
	Rules
	// Remember returns a copy of their memory.
	Remember() Payload
	// Recall puts a memory back, once the placements of its moment stand again.
	Recall(Payload)
}

// DetailedRules have something of their own to show.
type DetailedRules interface {
	Rules
	// Detail returns a copy of it.
	Detail() Payload
}

// A restored reason is that of the step which a search was last restored to. The
// rules did not make that step, so they cannot explain it.
type restored struct {
	step   int64
	reason Reason
}

// Peek implements [Searcher].
func (s *Search) Peek() *State { return &s.state }

// State implements [Searcher].
func (s *Search) State() State {
	state := s.state
	state.Path = slices.Clone(state.Path)
	state.Reason = s.restored.reason
	if state.Steps != s.restored.step {
		state.Reason = s.explain(&s.state)
	}
	if rules, ok := s.rules.(DetailedRules); ok {
		state.Detail = rules.Detail()
	}
	return state
}

func (s *Search) explain(state *State) Reason {
	if rules, ok := s.rules.(ExplainingRules); ok {
		return rules.Explain(state)
	}
	return Reason{}
}

// Save implements [Searcher].
func (s *Search) Save() Snapshot {
	snapshot := Snapshot{State: s.State()}
	if rules, ok := s.rules.(RememberingRules); ok {
		snapshot.Memory = rules.Remember()
	}
	return snapshot
}

// Restore implements [Searcher]. It erases and places until the path is the snapshot's.
func (s *Search) Restore(to Snapshot) {
	shared := SharedDepth(s.state.Path, to.Path)
	for _, move := range slices.Backward(s.state.Path[shared:]) {
		s.rules.Erase(int(move.Cell), int(move.Value))
	}
	for _, move := range to.Path[shared:] {
		s.rules.Place(int(move.Cell), int(move.Value))
	}
	if rules, ok := s.rules.(RememberingRules); ok {
		rules.Recall(to.Memory)
	}
	s.state.Path = append(s.state.Path[:0], to.Path...)
	s.state = State{Counters: to.Counters, Path: s.state.Path, Open: to.Open, Last: to.Last}
	s.restored = restored{step: to.Steps, reason: to.Reason}
}

// Rejection asks the rules about a value without making a step. If they refuse
// it, it returns the state that would show why.
func (s *Search) Rejection(cell, value int) (state State, refused bool) {
	if s.rules.Legal(cell, value) {
		return State{}, false
	}
	state = s.State()
	state.Last = Step{Kind: Reject, Cell: cell, Value: value}
	state.Reason = s.explain(&state)
	return state, true
}
