package queens

import (
	"math/bits"
	"slices"

	"backtrack/engine"
	"backtrack/engine/search"
)

// NoQueen is the column of a row that has no queen.
const NoQueen = -1

const wordBits = 64

// A lineSet has a bit for each column, or for each diagonal of one direction.
type lineSet []uint64

func newLineSet(lines int) lineSet { return make(lineSet, lines/wordBits+2) }

func (s lineSet) flip(line int) { s[uint(line)/wordBits] ^= 1 << (uint(line) % wordBits) }

func (s lineSet) has(line int) bool { return s.from(line)&1 != 0 }

// from returns the 64 bits that start at a line. Moving down a row moves that
// start by one, which is the shift of the usual bitmask solver.
func (s lineSet) from(line int) uint64 {
	word, shift := uint(line)/wordBits, uint(line)%wordBits
	return s[word]>>shift | s[word+1]<<1<<(wordBits-1-shift)
}

// A board is a position part-way through the watched search. Every strategy
// shares it: it places, erases, and knows which lines are taken.
type board struct {
	n               int
	queens          Solution // NoQueen where a row is empty
	columns         lineSet
	falling, rising lineSet // the \ and the / diagonals
	open            []int   // the rows with no placed queen, from the top
	depth           int
	broken          bool // the placed queens already attack each other
	puzzle          Puzzle
}

func newBoard(p Puzzle) board {
	b := board{
		puzzle: p, n: p.N, queens: slices.Repeat(Solution{NoQueen}, p.N), broken: len(p.Clashes()) > 0,
		columns: newLineSet(p.N), falling: newLineSet(2 * p.N), rising: newLineSet(2 * p.N),
	}
	for _, queen := range p.Placed {
		b.Place(queen.Row, queen.Col+1)
	}
	for row, col := range b.queens {
		if col == NoQueen {
			b.open = append(b.open, row)
		}
	}
	b.depth = 0
	return b
}

// Place puts a queen in a row. Values count columns from 1.
func (b *board) Place(row, value int) {
	b.queens[row] = value - 1
	b.depth++
	b.flip(row, value-1)
}

// Erase lifts a queen.
func (b *board) Erase(row, value int) {
	b.queens[row] = NoQueen
	b.depth--
	b.flip(row, value-1)
}

func (b *board) flip(row, col int) {
	b.columns.flip(col)
	b.falling.flip(b.n - row + col)
	b.rising.flip(row + col)
}

// Legal reports whether no queen attacks the square.
func (b *board) Legal(row, value int) bool { return b.safe(row, value-1)&1 != 0 }

// safe returns a bit for each of a row's 64 squares from a column on, set where
// no queen attacks.
func (b *board) safe(row, col int) uint64 {
	mask := ^(b.columns.from(col) | b.falling.from(b.n-row+col) | b.rising.from(row+col))
	return b.onBoard(mask, col)
}

// onBoard clears the bits of a mask, which starts at a column, that lie past the edge.
func (b *board) onBoard(mask uint64, col int) uint64 {
	if left := b.n - col; left < wordBits {
		return mask & (1<<(uint(left)%wordBits) - 1)
	}
	return mask
}

func (b *board) countSafe(row int) int {
	count := 0
	for col := 0; col < b.n; col += wordBits {
		count += bits.OnesCount64(b.safe(row, col))
	}
	return count
}

// firstEmpty chooses the highest row with no queen.
func (b *board) firstEmpty(mode search.Mode, checks int) search.Choice {
	switch {
	case b.broken:
		return search.Choice{Mode: search.Broken}
	case b.depth == len(b.open):
		return search.Choice{Mode: search.Complete}
	default:
		return search.Choice{Mode: mode, Cell: b.open[b.depth], Checks: checks}
	}
}

// boardAt returns the board that a search has after placing the path.
func (p Puzzle) boardAt(path []search.Move) *board {
	b := newBoard(p)
	for _, move := range path {
		b.Place(int(move.Cell), int(move.Value))
	}
	return &b
}

// Board returns the column of each row's queen, or NoQueen, when a search of
// the puzzle is in the given state.
func (p Puzzle) Board(state search.State) Solution { return p.boardAt(state.Path).queens }

// Standing returns the placed queens and then those of the path.
func (p Puzzle) Standing(path []search.Move) []engine.Square {
	standing := slices.Grow(slices.Clone(p.Placed), len(path))
	for _, move := range path {
		standing = append(standing, engine.Square{Row: int(move.Cell), Col: int(move.Value) - 1})
	}
	return standing
}
