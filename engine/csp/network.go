package csp

import (
	"iter"
	"slices"

	"backtrack/engine"
	"backtrack/engine/search"
)

// none stands for no variable.
const none = -1

// A network is a problem with tables of what bears on each variable. Searchers share it.
type network struct {
	*Problem
	neighbours    [][]int // in the problem's Pairs
	constraintsOf [][]int
	scopes        [][]int // each constraint's variables, once each
	listed        [][]Arc // the arcs to revise when a variable changes, but for its pairs
}

func newNetwork(p *Problem) *network {
	count := len(p.Variables)
	n := &network{
		Problem:       p,
		neighbours:    make([][]int, count),
		constraintsOf: make([][]int, count),
		listed:        make([][]Arc, count),
	}
	if p.Pairs != nil {
		n.neighbours = p.Pairs.Neighbours
	}
	for c, constraint := range p.Constraints {
		scope := slices.Compact(slices.Sorted(slices.Values(constraint.Scope)))
		n.scopes = append(n.scopes, scope)
		for _, x := range scope {
			n.constraintsOf[x] = append(n.constraintsOf[x], c)
			for _, y := range scope {
				if y != x || len(scope) == 1 {
					n.listed[x] = append(n.listed[x], Arc{int32(y), int32(x), int32(c)})
				}
			}
		}
	}
	return n
}

// arcAt returns the i-th of the arcs to revise when x changes, if there are so many.
func (n *network) arcAt(x, i int) (arc Arc, ok bool) {
	pairs := n.neighbours[x]
	switch {
	case i < len(pairs):
		return Arc{int32(pairs[i]), int32(x), Pair}, true
	case i-len(pairs) < len(n.listed[x]):
		return n.listed[x][i-len(pairs)], true
	default:
		return Arc{}, false
	}
}

// others yields the variables of an arc's constraint, but for its Cell.
func (n *network) others(arc Arc) iter.Seq[int] {
	return func(yield func(int) bool) {
		if arc.Constraint == Pair {
			yield(int(arc.Other))
			return
		}
		for _, y := range n.scopes[arc.Constraint] {
			if y != int(arc.Cell) && !yield(y) {
				return
			}
		}
	}
}

// start returns a searcher that has not yet made a step.
func (n *network) start(switches engine.Switches) *Searcher {
	count := len(n.Variables)
	s := &Searcher{
		network:  n,
		switches: switches,
		value:    make([]int, count),
		depth:    make([]int, count),
		domains:  make([]Set, count),
		levels:   []*level{{}},
		queue:    queue{source: none, waiting: make([]bool, count)},
	}
	for x, variable := range n.Variables {
		s.value[x] = variable.Given
		s.domains[x] = make(Set, wordsFor(len(variable.Values)))
		for i := range variable.Values {
			s.domains[x].add(i + 1)
		}
	}
	if switches.Inference != engine.NoInference {
		s.queueAll()
	}
	return s
}

// queueAll queues every variable, the given ones first, since they remove the most.
func (s *Searcher) queueAll() {
	for x, value := range s.value {
		if value != search.NoValue {
			s.queue.push(x)
		}
	}
	for x := range s.value {
		s.queue.push(x)
	}
}
