package queens

import (
	"slices"

	"backtrack/engine"
	"backtrack/engine/csp"
	"backtrack/engine/search"
)

// Problem returns a valid puzzle as a constraint problem: a variable for each row,
// whose values are the columns.
func (p Puzzle) Problem() *csp.Problem {
	rows := make([]int, p.N)
	columns := make([]string, p.N)
	problem := &csp.Problem{Pairs: &csp.Pairs{Clashes: attackedColumns}, Locate: p.locate}
	for row := range rows {
		rows[row] = row
		columns[row] = p.ValueName(row + 1)
		problem.Variables = append(problem.Variables, csp.Variable{Name: p.CellName(row), Values: columns})
		problem.Pairs.Neighbours = append(problem.Pairs.Neighbours, rows)
	}
	for _, queen := range p.Placed {
		problem.Variables[queen.Row].Given = queen.Col + 1
	}
	if len(p.Clashes()) > 0 {
		problem.Refute(&backtracking{newBoard(p)})
	}
	return problem
}

// attackedColumns returns the columns of another row that a queen attacks, from the left.
func attackedColumns(row, column, other int) [3]int {
	distance := max(row-other, other-row)
	return [3]int{column - distance, column, column + distance}
}

// locate marks the queens to blame for a step, and the squares that it is about.
func (p Puzzle) locate(state *search.State, reason *search.Reason) {
	target := engine.Square{Row: state.Last.Cell, Col: state.Last.Value - 1}
	switch reason.Rule {
	case search.Violated:
		attack := p.attack(engine.Square{Row: reason.Others[0], Col: reason.Held[0] - 1}, target)
		reason.Constraint = attack.Constraint
		reason.Blamed = attack.Blamed
		reason.Lit = attack.Lit
	case search.Unsupported:
		reason.Lit = []int{target.Row*p.N + target.Col}
	case search.ConflictSet:
		for _, move := range state.Path {
			if slices.Contains(reason.Others, int(move.Cell)) {
				reason.Blamed = append(reason.Blamed, int(move.Cell)*p.N+int(move.Value)-1)
			}
		}
	}
}
