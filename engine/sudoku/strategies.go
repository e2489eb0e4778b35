package sudoku

import (
	"backtrack/engine"
	"backtrack/engine/search"
)

// Rules returns a valid puzzle's rules for the watched search. A cell is its
// number in reading order and a value is a digit. The puzzle must not change
// while they are in use.
func (p Puzzle) Rules(strategy engine.Strategy) search.Rules {
	b := newBoard(p)
	switch strategy {
	case engine.BruteForce:
		return &bruteForce{backtracking{b}}
	case engine.Backtracking:
		return &backtracking{b}
	case engine.Bitmask:
		return &bitmask{b}
	case engine.MRV:
		return &mrv{bitmask{b}}
	default:
		return newPropagation(b)
	}
}

// backtracking tries every digit in the first empty cell, and checks each.
type backtracking struct{ board }

func (r *backtracking) Choose() search.Choice { return r.firstEmpty(search.TryEach, 0) }

func (r *backtracking) Next(_, after int) int { return r.digits.after(after) }

// bruteForce is backtracking that checks nothing until the grid is full.
type bruteForce struct{ backtracking }

func (r *bruteForce) Choose() search.Choice {
	choice := r.firstEmpty(search.TrustEach, 0)
	if choice.Mode == search.Complete {
		choice.Checks = 1
		if _, broken := r.puzzle.faultIn(r.grid); broken {
			choice.Mode = search.Broken
		}
	}
	return choice
}

// bitmask makes the placements of backtracking, but only ever sees legal digits.
type bitmask struct{ board }

func (r *bitmask) Choose() search.Choice { return r.firstEmpty(search.TrustEach, 1) }

func (r *bitmask) Next(cell, after int) int { return r.legal(cell).after(after) }

// mrv is bitmask that takes the cell with the fewest candidates first.
type mrv struct{ bitmask }

func (r *mrv) Choose() search.Choice {
	choice, _ := r.fewest(r.legal)
	return choice
}

// fewest chooses the empty cell with the fewest candidates, and returns them.
func (b *board) fewest(candidates func(cell int) Mask) (search.Choice, Mask) {
	choice := b.firstEmpty(search.TrustEach, 0)
	if choice.Mode != search.TrustEach {
		return choice, 0
	}
	best := ^Mask(0)
	for _, cell := range b.open {
		if b.grid[cell] != Empty {
			continue
		}
		choice.Checks++
		if mask := candidates(cell); mask.Count() < best.Count() {
			choice.Cell, best = cell, mask
		}
	}
	return choice, best
}
