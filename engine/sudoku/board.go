package sudoku

import (
	"math/bits"
	"slices"

	"backtrack/engine/search"
)

// A board is a puzzle part-way through the watched search. Every strategy
// shares it: it places, erases, and knows which digits each unit and cage allows.
type board struct {
	used   [256]Mask // for each unit, its digits; long enough for any uint8
	homes  []home
	grid   Grid
	cages  []cageState
	open   []int // the cells with no given, in reading order
	depth  int
	digits Mask
	broken bool // the givens already break a rule
	puzzle Puzzle
}

// A home lists the units and the cage of one cell.
type home struct {
	row, column, box uint8
	cage             int16
}

// A cageState follows one cage as it fills.
type cageState struct {
	Clue
	held   Mask
	allows Mask // the digits that leave the sum within reach
}

func newBoard(p Puzzle) board {
	b := board{puzzle: p, digits: p.Size.Digits(), grid: make(Grid, len(p.Givens))}
	_, b.broken = p.faultIn(p.Givens)
	for cell, cage := range p.CageIndex() {
		units := p.Size.Layout().UnitsOf[cell]
		b.homes = append(b.homes, home{uint8(units[Row]), uint8(units[Column]), uint8(units[Box]), int16(cage)})
	}
	for _, cage := range p.Clues {
		b.cages = append(b.cages, cageState{Clue: cage})
		b.cages[len(b.cages)-1].flip(0, b.digits)
	}
	for cell, d := range p.Givens {
		if d == Empty {
			b.open = append(b.open, cell)
		} else {
			b.Place(cell, int(d))
		}
	}
	b.depth = 0
	return b
}

// Place writes a digit.
func (b *board) Place(cell, value int) {
	b.grid[cell] = Digit(value)
	b.depth++
	if b.flip(cell, Digit(value)) != NoCage {
		b.flipCage(cell, Digit(value))
	}
}

// Erase takes a digit out.
func (b *board) Erase(cell, value int) {
	b.grid[cell] = Empty
	b.depth--
	if b.flip(cell, Digit(value)) != NoCage {
		b.flipCage(cell, Digit(value))
	}
}

// flip adds the digit to the cell's units or removes it, and returns the
// cell's cage.
func (b *board) flip(cell int, d Digit) int16 {
	h, bit := b.homes[cell], d.Mask()
	b.used[h.row] ^= bit
	b.used[h.column] ^= bit
	b.used[h.box] ^= bit
	return h.cage
}

func (b *board) flipCage(cell int, d Digit) { b.cages[b.homes[cell].cage].flip(d.Mask(), b.digits) }

// Legal reports whether the digit is absent from the cell's row, column and
// box, and fits its cage.
func (b *board) Legal(cell, value int) bool { return b.legal(cell).Has(Digit(value)) }

// legal returns every digit that is legal in the cell.
func (b *board) legal(cell int) Mask {
	h := b.homes[cell]
	mask := b.digits &^ (b.used[h.row] | b.used[h.column] | b.used[h.box])
	if h.cage != NoCage {
		mask &= b.cages[h.cage].allows
	}
	return mask
}

// firstEmpty chooses the first empty cell in reading order.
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

// after returns the lowest digit of the set above a value, or search.NoValue.
func (m Mask) after(value int) int {
	if rest := uint32(m) >> (value & 31); rest != 0 {
		return value + bits.TrailingZeros32(rest) + 1
	}
	return search.NoValue
}

// flip adds the digits to the cage or removes them.
func (c *cageState) flip(changed, digits Mask) {
	c.held ^= changed
	free := digits &^ c.held
	c.allows = free
	if c.Value == NoSum {
		return
	}
	empty, owed := c.left()
	for d := range free.All() {
		least, most := (free &^ d.Mask()).SumRange(empty - 1)
		if rest := owed - int(d); rest < least || rest > most {
			c.allows &^= d.Mask()
		}
	}
}

// left returns the number of empty cells in the cage and what they must add up to.
func (c *cageState) left() (empty, owed int) {
	return len(c.Cells) - c.held.Count(), c.Value - c.held.Sum()
}

// Board returns the grid that a search of the puzzle has in the given state.
func (p Puzzle) Board(state search.State) Grid {
	grid := slices.Clone(p.Givens)
	for _, move := range state.Path {
		grid[move.Cell] = Digit(move.Value)
	}
	return grid
}

// boardAt returns the board that a search has after placing the path.
func (p Puzzle) boardAt(path []search.Move) *board {
	b := newBoard(p)
	for _, move := range path {
		b.Place(int(move.Cell), int(move.Value))
	}
	return &b
}
