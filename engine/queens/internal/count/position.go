package count

import (
	"slices"

	"backtrack/engine"
)

// A position is a board with queens that do not attack each other.
type position struct {
	n      int
	placed []engine.Square
}

// symmetries returns those that leave the position looking the same.
func (p position) symmetries() []symmetry {
	var group []symmetry
	for g := range symmetry(8) {
		moved := func(queen engine.Square) bool { return !slices.Contains(p.placed, g.apply(p.n, queen)) }
		if !slices.ContainsFunc(p.placed, moved) {
			group = append(group, g)
		}
	}
	return group
}

func (p position) with(queen engine.Square) position {
	return position{p.n, append(slices.Clip(p.placed), queen)}
}

func (p position) safe(s engine.Square) bool {
	return !slices.ContainsFunc(p.placed, func(queen engine.Square) bool {
		down, across := s.Row-queen.Row, s.Col-queen.Col
		return down == 0 || across == 0 || down == across || down == -across
	})
}

// choices returns the position with each queen that a row could have.
func (p position) choices(row int) []position {
	if slices.ContainsFunc(p.placed, func(queen engine.Square) bool { return queen.Row == row }) {
		return []position{p}
	}
	var choices []position
	for col := range p.n {
		if s := (engine.Square{Row: row, Col: col}); p.safe(s) {
			choices = append(choices, p.with(s))
		}
	}
	return choices
}
