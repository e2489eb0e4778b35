package sudoku

import (
	"fmt"

	"backtrack/engine"
)

// Number returns the cells of the squares, all of which must be on the grid.
func (s Size) Number(squares ...engine.Square) ([]int, error) {
	cells := make([]int, len(squares))
	for i, square := range squares {
		if max(square.Row, square.Col) >= int(s) {
			return nil, fmt.Errorf("%v is outside the %v grid", square, s)
		}
		cells[i] = s.Cell(square)
	}
	return cells, nil
}

// Validate refuses a size before any memory is set aside for it.
func (s Size) Validate() error {
	if s.Valid() {
		return nil
	}
	return Puzzle{Size: s}.Validate()
}
