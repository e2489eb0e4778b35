package board

import (
	"slices"

	"backtrack/engine/csp"
	"backtrack/engine/search"
)

// A moment is what a problem's drawing shows of a search, besides its path.
type moment struct {
	last    search.Step
	domains []csp.Set // nil if the strategy keeps none
	inHand  []int     // the constraint of the arc in hand, if there is one
	broken  []int     // the constraint that refused a value, if one did
	blamed  []int     // the conflict set
}

func momentOf(problem *csp.Problem, state search.State) moment {
	detail, _ := state.Detail.(csp.Detail)
	m := moment{last: state.Last, domains: detail.Domains, blamed: conflictSet(state)}
	if detail.InHand && detail.Arc.Constraint != csp.Pair {
		m.inHand = []int{int(detail.Arc.Constraint)}
	}
	switch {
	case m.inHand != nil:
	case state.Reason.Rule == search.Violated:
		m.broken = citedConstraint(problem, state)
	case state.Reason.Rule == search.Unsupported:
		m.inHand = citedConstraint(problem, state)
	}
	return m
}

// citedConstraint returns the constraint that a step's reason names, if any.
func citedConstraint(problem *csp.Problem, state search.State) []int {
	variables := slices.Clone(state.Reason.Others)
	if state.Last.Kind.HasCell() {
		variables = append(variables, state.Last.Cell)
	}
	for i, c := range problem.Constraints {
		outside := func(variable int) bool { return !slices.Contains(c.Scope, variable) }
		if c.Label == state.Reason.Label && !slices.ContainsFunc(variables, outside) {
			return []int{i}
		}
	}
	return nil
}

// remains reports whether a value is still in a variable's domain.
func (m moment) remains(variable, value int) bool {
	return m.domains == nil || m.domains[variable].Has(value)
}

// struck reports whether the last step removed or rejected a value.
func (m moment) struck(variable, value int) bool {
	refuses := m.last.Kind == search.Remove || m.last.Kind == search.Reject
	return refuses && m.last.Cell == variable && m.last.Value == value
}
