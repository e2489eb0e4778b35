package sudoku

import (
	"fmt"
	"strings"

	"backtrack/engine"
	"backtrack/engine/search"
	"backtrack/engine/words"
)

// CellName returns a cell's name, such as "r4c8".
func (p Puzzle) CellName(cell int) string { return p.Size.Square(cell).String() }

// ValueName returns the symbol of a digit.
func (p Puzzle) ValueName(value int) string { return Digit(value).String() }

// Tell says what the last step of a search of the puzzle did, and why.
func (p Puzzle) Tell(strategy engine.Strategy, state search.State) string {
	return words.Sudoku{Side: int(p.Size), Symbol: p.ValueName}.Tell(strategy, state)
}

// Constraint names the unit in a reason.
func (u Unit) Constraint() search.Constraint {
	return search.Constraint{Kind: search.ConstraintKind(u.Kind.String()), Number: u.Index + 1}
}

// String returns the unit's name, such as "row 4".
func (u Unit) String() string { return fmt.Sprintf("%v %d", u.Kind, u.Index+1) }

// String lists the digits of the set, such as "2, 5, 7".
func (m Mask) String() string {
	symbols := make([]string, 0, m.Count())
	for d := range m.All() {
		symbols = append(symbols, d.String())
	}
	return strings.Join(symbols, ", ")
}
