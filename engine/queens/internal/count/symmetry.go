package count

import "backtrack/engine"

// A symmetry is one of the eight rotations and reflections of the board: its
// flips, and after them the transposition.
type symmetry uint8

const (
	flipCols symmetry = 1 << iota
	flipRows
	transpose

	identity    symmetry = 0
	halfTurn             = flipRows | flipCols
	quarterTurn          = flipRows | transpose
)

func (g symmetry) apply(n int, s engine.Square) engine.Square {
	if g&flipRows != 0 {
		s.Row = n - 1 - s.Row
	}
	if g&flipCols != 0 {
		s.Col = n - 1 - s.Col
	}
	if g&transpose != 0 {
		s.Row, s.Col = s.Col, s.Row
	}
	return s
}
