package queens

import (
	"math/bits"

	"backtrack/engine"
	"backtrack/engine/csp"
	"backtrack/engine/search"
)

// Strategies returns the ways to watch a search of a valid puzzle. A cell is a row
// from 0 and a value is a column from 1.
func (p Puzzle) Strategies() engine.Offers {
	return engine.Offers{
		engine.LoopOffer(engine.BruteForce,
			"Any column in each row, and no check until every row has a queen.",
			func() search.Rules { return &bruteForce{backtracking{newBoard(p)}} }),
		engine.LoopOffer(engine.Backtracking,
			"Rows from the top, columns from the left, each checked against the queens so far.",
			func() search.Rules { return &backtracking{newBoard(p)} }),
		engine.LoopOffer(engine.Bitmask,
			"The same placements, but column and diagonal masks give the safe squares at once.",
			func() search.Rules { return &bitmask{newBoard(p)} }),
		engine.LoopOffer(engine.MRV,
			"Minimum remaining values: always the row with the fewest safe squares.",
			func() search.Rules { return &mrv{bitmask{newBoard(p)}} }),
		engine.LoopOffer(engine.Propagation,
			"Place every queen that a row or a column forces, and only then guess as MRV does.",
			func() search.Rules { return &propagation{mrv: mrv{bitmask{newBoard(p)}}} }),
		p.dancingLinks(),
		p.minConflicts(),
		csp.Offer(p.Problem),
	}
}

// backtracking tries every column in the highest empty row, and checks each.
type backtracking struct{ board }

func (r *backtracking) Choose() search.Choice { return r.firstEmpty(search.TryEach, 0) }

func (r *backtracking) Next(_, after int) int {
	if after == r.n {
		return search.NoValue
	}
	return after + 1
}

// bruteForce is backtracking that checks nothing until every row has a queen.
type bruteForce struct{ backtracking }

func (r *bruteForce) Choose() search.Choice {
	choice := r.firstEmpty(search.TrustEach, 0)
	if choice.Mode == search.Complete {
		choice.Checks = 1
		if _, _, found := r.queens.firstAttack(); found {
			choice.Mode = search.Broken
		}
	}
	return choice
}

// firstAttack returns the first two queens of a full board that attack each other.
func (s Solution) firstAttack() (a, b engine.Square, found bool) {
	for row, col := range s {
		b = engine.Square{Row: row, Col: col}
		for above, other := range s[:row] {
			a = (engine.Square{Row: above, Col: other})
			if Attacks(a, b) {
				return a, b, true
			}
		}
	}
	return a, b, false
}

// Attacks reports whether two squares share a row, a column or a diagonal.
func Attacks(a, b engine.Square) bool {
	rows, cols := a.Row-b.Row, a.Col-b.Col
	return rows == 0 || cols == 0 || rows == cols || rows == -cols
}

// bitmask makes the placements of backtracking, but only ever sees safe squares.
type bitmask struct{ board }

func (r *bitmask) Choose() search.Choice { return r.firstEmpty(search.TrustEach, 1) }

func (r *bitmask) Next(row, after int) int {
	for col := after; col < r.n; col += wordBits {
		if safe := r.safe(row, col); safe != 0 {
			return col + bits.TrailingZeros64(safe) + 1
		}
	}
	return search.NoValue
}

// mrv is bitmask that takes the row with the fewest safe squares first.
type mrv struct{ bitmask }

func (r *mrv) Choose() search.Choice {
	choice, _ := r.fewest()
	return choice
}

// fewest chooses the empty row with the fewest safe squares, and counts them.
func (r *mrv) fewest() (search.Choice, int) {
	choice := r.firstEmpty(search.TrustEach, 0)
	if choice.Mode != search.TrustEach {
		return choice, 0
	}
	best := r.n + 1
	for _, row := range r.open {
		if r.queens[row] != NoQueen {
			continue
		}
		choice.Checks++
		if count := r.countSafe(row); count < best {
			choice.Cell, best = row, count
		}
	}
	return choice, best
}

// propagation is MRV that guesses only when no queen is forced, either by a row
// or by a column with one safe square.
type propagation struct {
	mrv
	column int // the column that decided the latest choice, or NoQueen
}

func (r *propagation) Choose() search.Choice {
	r.column = NoQueen
	choice, count := r.fewest()
	switch {
	case count == 1:
		choice.Mode, choice.Value = search.Forced, r.Next(choice.Cell, search.NoValue)
	case count > 1:
		r.scanColumns(&choice)
	}
	return choice
}

// scanColumns looks for an empty column with one safe square, or none, and
// changes the choice to suit.
func (r *propagation) scanColumns(choice *search.Choice) {
	for col := 0; col < r.n; col += wordBits {
		var once, twice uint64
		empty := r.onBoard(^r.columns.from(col), col)
		for _, row := range r.open {
			if r.queens[row] == NoQueen {
				safe := r.safe(row, col)
				twice |= once & safe
				once |= safe
				if twice == empty {
					break
				}
			}
		}
		if hopeless := empty &^ once; hopeless != 0 {
			r.column = col + bits.TrailingZeros64(hopeless)
			*choice = search.Choice{Mode: search.Broken, Checks: choice.Checks}
			return
		}
		if single := once &^ twice; single != 0 && r.column == NoQueen {
			r.column = col + bits.TrailingZeros64(single)
		}
	}
	if r.column == NoQueen {
		return
	}
	for _, row := range r.open {
		if r.queens[row] == NoQueen && r.Legal(row, r.column+1) {
			choice.Mode = search.Forced
			choice.Cell = row
			choice.Value = r.column + 1
		}
	}
}
