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

// Symmetries returns what each of the eight does to the squares of an n×n board.
func Symmetries(n int) []func(engine.Square) engine.Square {
	var all []func(engine.Square) engine.Square
	for g := range (flipCols | flipRows | transpose) + 1 {
		all = append(all, func(s engine.Square) engine.Square { return g.apply(n, s) })
	}
	return all
}
