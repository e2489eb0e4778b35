package queens

import (
	"backtrack/engine"
	"backtrack/engine/csp/local"
	"backtrack/engine/search"
)

func (p Puzzle) minConflicts() engine.Offer {
	const about = "A queen in every row, then move attacked ones. It cannot prove that there is no solution."
	return local.Offer(about, func() local.Board { return newConflictBoard(p) })
}

// A conflictBoard counts the queens on each line, so that it knows the attacks on a
// square at once. A conflict is a pair of queens that share a line.
type conflictBoard struct {
	puzzle   Puzzle
	values   []int // for each row with no placed queen
	standing []int // for each line
	fixed    int
}

func newConflictBoard(p Puzzle) *conflictBoard {
	b := &conflictBoard{puzzle: p, values: make([]int, p.N), standing: make([]int, p.lineCount())}
	for _, queen := range p.Placed {
		b.fixed += b.Conflicts(queen.Row, queen.Col+1)
		b.count(queen.Row, queen.Col+1, 1)
	}
	return b
}

func (b *conflictBoard) Open() []int    { return newBoard(b.puzzle).open }
func (b *conflictBoard) Values(int) int { return b.puzzle.N }
func (b *conflictBoard) Fixed() int     { return b.fixed }
func (b *conflictBoard) Err() error     { return nil }

func (b *conflictBoard) Conflicts(row, value int) int {
	lines := b.puzzle.lines(engine.Square{Row: row, Col: value - 1})
	queens := b.standing[lines[0]] + b.standing[lines[1]] + b.standing[lines[2]] + b.standing[lines[3]]
	switch b.values[row] {
	case search.NoValue:
		return queens
	case value:
		return queens - len(lines) // the row's own queen is on all of them
	default:
		return queens - 1 // or only on the row
	}
}

func (b *conflictBoard) Set(row, value int) {
	b.count(row, b.values[row], -1)
	b.count(row, value, 1)
	b.values[row] = value
}

func (b *conflictBoard) count(row, value, change int) {
	if value == search.NoValue {
		return
	}
	for _, line := range b.puzzle.lines(engine.Square{Row: row, Col: value - 1}) {
		b.standing[line] += change
	}
}
