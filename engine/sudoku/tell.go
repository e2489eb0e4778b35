package sudoku

import (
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
	digit := func(cell, value int) string { return p.ValueName(value) + " in " + p.CellName(cell) }
	if sentence, ok := words.OtherWay(p.CellName, digit, state); ok {
		return sentence
	}
	textbook := words.Textbook{
		Cell:   p.CellName,
		Value:  func(_, digit int) string { return p.ValueName(digit) },
		Placed: func(cell, digit int) string { return "the " + p.ValueName(digit) + " in " + p.CellName(cell) },
	}
	if textbook.Tells(strategy, state) {
		return textbook.Tell(state)
	}
	return words.Sudoku{Side: int(p.Size), Symbol: p.ValueName}.Tell(strategy, state)
}

// NameUnit names a unit in a reason.
func NameUnit(u Unit) search.Constraint {
	return search.Constraint{Kind: search.ConstraintKind(u.Kind.String()), Number: u.Index + 1}
}
