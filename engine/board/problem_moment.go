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
	inHand  []int     // the sorted scope of the arc in hand
	broken  []int     // that of the constraint that refused a value
	blamed  []int     // the conflict set
}

func momentOf(problem *csp.Problem, state search.State) moment {
	detail, _ := state.Detail.(csp.Detail)
	m := moment{last: state.Last, domains: detail.Domains, blamed: conflictSet(state)}
	if detail.InHand && detail.Arc.Constraint != csp.Pair {
		m.inHand = sortedScope(problem.Constraints[detail.Arc.Constraint])
	}
	scope := func() []int {
		return sortedScope(csp.Constraint{Scope: append([]int{m.last.Cell}, state.Reason.Others...)})
	}
	switch {
	case state.Repairs:
		m.blamed = conflicted(state)
	case state.Reason.Rule == search.Violated:
		m.broken = scope()
	case state.Reason.Rule == search.Unsupported && m.inHand == nil:
		m.inHand = scope()
	}
	if m.broken != nil {
		m.broken = enclosingScope(problem, m.broken, state.Reason.Label)
	}
	return m
}

// enclosingScope returns the scope of the smallest constraint with a label that is
// on all of some variables. One can refuse a value before its others are assigned.
func enclosingScope(problem *csp.Problem, variables []int, label string) (scope []int) {
	for _, c := range problem.Constraints {
		outside := func(variable int) bool { return !slices.Contains(c.Scope, variable) }
		if c.Label == label && !slices.ContainsFunc(variables, outside) && (scope == nil || len(c.Scope) < len(scope)) {
			scope = sortedScope(c)
		}
	}
	return scope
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
