package sudoku

import "slices"

// A Clue is one rule that a puzzle adds to its rows, columns and boxes. It is
// plain data: its kind says what the cells and the value mean.
type Clue struct {
	Kind  ClueKind
	Cells []int
	Value int
}

// A ClueKind names a rule.
type ClueKind string

// Equal reports whether two clues are the same, with their cells in one order.
func (c Clue) Equal(d Clue) bool {
	return c.Kind == d.Kind && c.Value == d.Value && slices.Equal(c.Cells, d.Cells)
}

// Corner returns the clue's first cell in reading order.
func (c Clue) Corner() int { return slices.Min(c.Cells) }
