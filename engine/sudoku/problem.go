package sudoku

import (
	"slices"

	"backtrack/engine/csp"
	"backtrack/engine/search"
	"backtrack/engine/sudoku/constraint"
)

// Problem returns a valid puzzle as a constraint problem: a variable for each cell,
// a pair for each two peers, and a constraint for each sum.
func (p Puzzle) Problem() *csp.Problem {
	start := newBoard(p)
	model := start.model
	var digits []string
	for digit := range model.Digits.All() {
		digits = append(digits, digit.String())
	}
	sameDigit := func(_, digit, _ int) [3]int { return [3]int{digit} }
	problem := &csp.Problem{Pairs: &csp.Pairs{Clashes: sameDigit}, Locate: start.locate}
	for cell, given := range p.Givens {
		variable := csp.Variable{Name: p.CellName(cell), Values: digits, Given: int(given)}
		problem.Variables = append(problem.Variables, variable)
		problem.Pairs.Neighbours = append(problem.Pairs.Neighbours, model.Peers(cell))
	}
	for _, sum := range sumsOf(model) {
		allows := func(values []int) (bool, error) { return sum.Reachable(model.Digits, values), nil }
		problem.Constraints = append(problem.Constraints,
			csp.Constraint{Scope: sum.Cells, Allows: allows, Partial: true})
	}
	if start.broken {
		problem.Refute(NewBacktracking(p))
	}
	return problem
}

// sumsOf returns the constraints that say more than that peers differ.
func sumsOf(model *constraint.Model) []*constraint.Sum {
	var sums []*constraint.Sum
	for _, c := range model.Others {
		if sum, ok := c.(*constraint.Sum); ok {
			sums = append(sums, sum)
		}
	}
	return sums
}

// locate marks the cells to blame for a step, and names and lights its unit or cage.
func (b *board) locate(state *search.State, reason *search.Reason) {
	switch reason.Rule {
	case search.ConflictSet:
		reason.Blamed = reason.Others
	case search.WipedOut:
		reason.Lit = []int{reason.Cell}
	case search.Violated, search.Unsupported, search.ArcInHand:
		cited := b.citing(reason.Rule, b.constraintOf(state.Detail.(csp.Detail).Arc))
		reason.Constraint = cited.Constraint
		reason.Lit = cited.Lit
		reason.Blamed = reason.Others
	}
}

// constraintOf returns an arc's sum, or the first constraint that makes its cells peers.
func (b *board) constraintOf(arc csp.Arc) constraint.Constraint {
	if arc.Constraint != csp.Pair {
		return sumsOf(b.model)[arc.Constraint]
	}
	for c := range b.model.All() {
		_, isSum := c.(*constraint.Sum)
		cells := c.On().Cells
		if !isSum && slices.Contains(cells, int(arc.Cell)) && slices.Contains(cells, int(arc.Other)) {
			return c
		}
	}
	return nil
}
