package csp

import (
	"slices"

	"backtrack/engine"
	"backtrack/engine/csp/local"
	"backtrack/engine/search"
)

// MinConflictsOffer returns min-conflicts on a problem, which is made only when a
// search starts.
func MinConflictsOffer(problem func() *Problem) engine.Offer {
	const about = "Fill everything in, then move what is in conflict. It cannot prove that there is no solution."
	return local.Offer(about, func() local.Board { return newConflictBoard(problem()) })
}

// A conflictBoard is a problem as a [local.Board]. A conflict is a constraint that
// has all its values, and refuses them.
type conflictBoard struct {
	problem *Problem
	values  []int
	on      [][]*Constraint // for each variable
	tuple   []int
	err     error
}

func newConflictBoard(p *Problem) *conflictBoard {
	b := &conflictBoard{problem: p, values: make([]int, len(p.Variables)), on: make([][]*Constraint, len(p.Variables))}
	for x, variable := range p.Variables {
		b.values[x] = variable.Given
	}
	for i, c := range p.Constraints {
		for _, x := range slices.Compact(slices.Sorted(slices.Values(c.Scope))) {
			b.on[x] = append(b.on[x], &p.Constraints[i])
		}
	}
	return b
}

func (b *conflictBoard) Open() (open []int) {
	for x, variable := range b.problem.Variables {
		if variable.Given == search.NoValue {
			open = append(open, x)
		}
	}
	return open
}

func (b *conflictBoard) Values(x int) int { return len(b.problem.Variables[x].Values) }

func (b *conflictBoard) Set(x, value int) { b.values[x] = value }

func (b *conflictBoard) Conflicts(x, value int) int {
	held := b.values[x]
	b.values[x] = value
	conflicts := b.clashes(x)
	for _, c := range b.on[x] {
		if b.refuses(c) {
			conflicts++
		}
	}
	b.values[x] = held
	return conflicts
}

func (b *conflictBoard) Fixed() int {
	ends := 0
	for x, value := range b.values {
		if value != search.NoValue {
			ends += b.clashes(x)
		}
	}
	conflicts := ends / 2 // a pair is seen from both
	for i := range b.problem.Constraints {
		if b.refuses(&b.problem.Constraints[i]) {
			conflicts++
		}
	}
	return conflicts
}

func (b *conflictBoard) Err() error {
	err := b.err
	b.err = nil
	return err
}

// clashes counts the neighbours whose values cannot go with a variable's.
func (b *conflictBoard) clashes(x int) (count int) {
	pairs := b.problem.Pairs
	if pairs == nil {
		return 0
	}
	for _, y := range pairs.Neighbours[x] {
		if y == x || b.values[y] == search.NoValue {
			continue
		}
		if ruledOut := pairs.Clashes(x, b.values[x], y); slices.Contains(ruledOut[:], b.values[y]) {
			count++
		}
	}
	return count
}

// refuses reports whether a constraint is a conflict. After an error all are, so
// that a failing rule is asked once and never makes a solution.
func (b *conflictBoard) refuses(c *Constraint) bool {
	b.tuple = b.tuple[:0]
	for _, x := range c.Scope {
		if b.values[x] == search.NoValue {
			return false
		}
		b.tuple = append(b.tuple, b.values[x])
	}
	if b.err != nil {
		return true
	}
	allowed, err := c.Allows(b.tuple)
	b.err = err
	return !allowed || err != nil
}
