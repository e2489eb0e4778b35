package csp

import (
	"backtrack/engine"
	"backtrack/engine/search"
)

// infer makes the next step of looking ahead, and reports whether there was one.
//
// Forward checking revises the arcs towards the variable just placed. Arc
// consistency (AC-3) also queues each variable that loses a value, and shows each
// arc as a step.
func (s *Searcher) infer() bool {
	for {
		if s.inHand {
			if value := s.unsupported(s.arc, s.domains[s.arc.Cell], s.after); value != search.NoValue {
				s.remove(value)
				return true
			}
		}
		s.arc, s.inHand = s.nextArc()
		s.after = search.NoValue
		if !s.inHand {
			return false
		}
		if s.switches.Inference == engine.ArcConsistency {
			s.state.Revisions++
			s.did(search.Revise, int(s.arc.Cell), search.NoValue)
			return true
		}
	}
}

// remove takes a value from the Cell of the arc in hand, and logs it for erase to undo.
func (s *Searcher) remove(value int) {
	x := int(s.arc.Cell)
	s.domains[x].remove(value)
	s.after = value
	level := s.edit(len(s.state.Path))
	level.removals = append(level.removals, Removal{s.arc, int32(value)})
	if s.switches.Inference == engine.ArcConsistency {
		s.queue.push(x)
	}
	s.state.Removals++
	s.did(search.Remove, x, value)
}

// wipeOut gives up the latest placement, which has left x no value.
func (s *Searcher) wipeOut(x int) {
	s.inHand = false
	s.queue.clear()
	s.stuck = x
	s.blameWipeOut(x)
	s.did(search.Fail, 0, search.NoValue)
}

// nextArc takes the next arc that is worth revising from the queue.
func (s *Searcher) nextArc() (Arc, bool) {
	q := &s.queue
	for q.source != none || q.pop() {
		arc, ok := s.arcAt(q.source, q.next)
		q.next++
		if !ok {
			q.source = none
		} else if s.due(arc) {
			return arc, true
		}
	}
	return Arc{}, false
}

// due reports whether an arc needs revising. A constraint on one variable does so
// only before the first placement.
func (s *Searcher) due(arc Arc) bool {
	switch {
	case s.placed(int(arc.Cell)):
		return false
	case arc.Cell == arc.Other:
		return arc.Constraint != Pair && len(s.state.Path) == 0
	default:
		return s.switches.Inference == engine.ArcConsistency || s.placed(int(arc.Other))
	}
}

// A queue holds the variables that have changed. Each stands for all the arcs
// towards it, so a million arcs take a thousand places.
type queue struct {
	source, next int // the variable whose arcs are being revised, and the next of them
	variables    []int
	head         int    // the first of the variables that waits
	waiting      []bool // for each variable
}

func (q *queue) push(x int) {
	if !q.waiting[x] {
		q.waiting[x] = true
		q.variables = append(q.variables, x)
	}
}

// pop makes the first variable that waits the source, and reports whether there was one.
func (q *queue) pop() bool {
	if q.head == len(q.variables) {
		q.clear()
		return false
	}
	q.source, q.next = q.variables[q.head], 0
	q.waiting[q.source] = false
	q.head++
	return true
}

func (q *queue) rest() []int { return q.variables[q.head:] }

func (q *queue) clear() {
	for _, x := range q.rest() {
		q.waiting[x] = false
	}
	*q = queue{source: none, variables: q.variables[:0], waiting: q.waiting}
}
