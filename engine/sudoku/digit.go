package sudoku

import "backtrack/engine/sudoku/constraint"

// Digits and units are defined beside the constraints, where the kernels can
// import them.
type (
	// A Digit is a cell's value, from 1 to the grid's size, or Empty.
	Digit = constraint.Digit
	// A Mask is a set of digits.
	Mask = constraint.Mask
	// A Unit is a group of cells that must hold every digit once.
	Unit = constraint.Unit
	// A UnitKind says what a unit is to a player.
	UnitKind = constraint.UnitKind
)

// Empty is the value of a cell with no digit.
const Empty = constraint.Empty

// Symbols holds the character for each digit, Empty first.
const Symbols = constraint.Symbols

// The kinds of unit that a standard grid has.
const (
	Row    = constraint.Row
	Column = constraint.Column
	Box    = constraint.Box
)

// DigitOf returns the digit that a symbol stands for, in either letter case.
// Both "." and "0" are Empty.
func DigitOf(symbol rune) (Digit, bool) { return constraint.DigitOf(symbol) }
