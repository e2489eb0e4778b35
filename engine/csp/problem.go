// Package csp holds constraint satisfaction problems, and the textbook's search
// for them: orders of variables and values, forward checking, arc consistency and
// conflict-directed backjumping.
//
// In steps and paths, a cell is a variable's index, and a value is its index in
// the variable's Values plus 1.
package csp

import "backtrack/engine/search"

// A Problem asks for a value for each variable such that every constraint holds.
// It never changes, and goroutines share it.
type Problem struct {
	Variables   []Variable
	Constraints []Constraint

	// Pairs, if set, are more constraints, too many to list.
	Pairs *Pairs
	// Locate, if set, adds to a step's reason where it lies on a puzzle's board.
	Locate func(state *search.State, reason *search.Reason)
}

// A Variable is a thing to decide.
type Variable struct {
	Name   string
	Values []string // its domain, in the order to try
	Given  int      // the value that it has from the start, or search.NoValue
}

// A Constraint restricts the values that some variables take together.
type Constraint struct {
	Scope []int // the variables
	Label string
	// Allows tests a value, from 1, for each variable of the scope. It must give
	// the same answer each time, be safe to call from several goroutines, and not
	// keep the slice. An error stops the search, and is its [search.State.Err].
	Allows func(values []int) (bool, error)
	// Partial says that Allows also takes search.NoValue for undecided variables,
	// and then refuses only what no values of theirs can mend.
	Partial bool
	// Group, if set, is the variables of the all-different of which this is one pair.
	// They are drawn as one constraint.
	Group []int
}

// Pairs are a constraint between each two neighbours, in which a value of one rules
// out a few of the other. A thousand queens have half a million of them.
type Pairs struct {
	// Neighbours lists them for each variable. A variable in its own list is
	// ignored, so that all may share one.
	Neighbours [][]int
	// Clashes returns the values of y that cannot go with value a of its neighbour
	// x. Numbers outside y's domain fill the rest. The relation is symmetric.
	Clashes func(x, a, y int) [3]int
}

// CellName returns a variable's name.
func (p *Problem) CellName(cell int) string { return p.Variables[cell].Name }

// ValueOf returns the name of a variable's value.
func (p *Problem) ValueOf(cell, value int) string { return p.Variables[cell].Values[value-1] }

// Refute finishes a problem whose givens break a rule, which no search would see,
// since it never tests one given against another. A search then fails at its first
// step, for the reason that the puzzle's own rules give.
func (p *Problem) Refute(rules search.ExplainingRules) {
	why := rules.Explain(&search.State{Last: search.Step{Kind: search.Fail}})
	p.Constraints = []Constraint{{Allows: func([]int) (bool, error) { return false, nil }}}
	p.Locate = func(state *search.State, reason *search.Reason) {
		if state.Last.Kind != search.Start {
			*reason = why
		}
	}
}
