package queens_test

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"backtrack/engine"
	"backtrack/engine/enginetest"
	"backtrack/engine/queens"
)

func attack(a, b engine.Square) bool {
	down, across := a.Row-b.Row, a.Col-b.Col
	return down == 0 || across == 0 || down == across || down == -across
}

func attacked(s engine.Square, by []engine.Square) bool {
	return slices.ContainsFunc(by, func(queen engine.Square) bool { return attack(s, queen) })
}

// naiveSolutions lists every solution, by a method too plain to be wrong.
func naiveSolutions(p queens.Puzzle) []queens.Solution {
	columns := slices.Repeat(queens.Solution{-1}, p.N)
	for i, queen := range p.Placed {
		if attacked(queen, p.Placed[:i]) {
			return nil
		}
		columns[queen.Row] = queen.Col
	}
	row := slices.Index(columns, -1)
	if row < 0 {
		if err := enginetest.CheckQueens(p, columns); err != nil {
			panic(err)
		}
		return []queens.Solution{columns}
	}
	var all []queens.Solution
	for col := range p.N {
		if s := (engine.Square{Row: row, Col: col}); !attacked(s, p.Placed) {
			all = append(all, naiveSolutions(queens.Puzzle{N: p.N, Placed: append(slices.Clip(p.Placed), s)})...)
		}
	}
	return all
}

// scattered places up to count queens at random, none attacking another.
func scattered(random *rand.Rand, n, count int) queens.Puzzle {
	p := queens.Puzzle{N: n}
	for _, row := range random.Perm(n) {
		for _, col := range random.Perm(n) {
			if s := (engine.Square{Row: row, Col: col}); len(p.Placed) < count && !attacked(s, p.Placed) {
				p.Placed = append(p.Placed, s)
				break
			}
		}
	}
	return p
}

func nauck() queens.Puzzle {
	return queens.Puzzle{N: 8, Placed: []engine.Square{{Row: 3, Col: 3}, {Row: 4, Col: 1}}}
}

// images returns the eight rotations and reflections of some queens, each by rows.
func images(n int, placed []engine.Square) (all [8][]engine.Square) {
	placed = slices.Clone(placed)
	for i := range all {
		all[i] = slices.SortedFunc(slices.Values(placed), func(a, b engine.Square) int { return a.Row - b.Row })
		for j, s := range placed {
			placed[j] = quarterTurn(n, s)
			if i == 3 {
				placed[j] = engine.Square{Row: s.Col, Col: s.Row}
			}
		}
	}
	return all
}

func quarterTurn(n int, s engine.Square) engine.Square {
	return engine.Square{Row: s.Col, Col: n - 1 - s.Row}
}

func squares(columns queens.Solution) []engine.Square {
	placed := make([]engine.Square, len(columns))
	for row, col := range columns {
		placed[row] = engine.Square{Row: row, Col: col}
	}
	return placed
}

func naiveTotals(p queens.Puzzle) (totals queens.Totals) {
	position, seen := images(p.N, p.Placed), map[string]bool{}
	for _, solution := range naiveSolutions(p) {
		totals.All++
		if !seen[fmt.Sprint(squares(solution))] {
			totals.Fundamental++
		}
		for i, image := range images(p.N, squares(solution)) {
			if slices.Equal(position[i], position[0]) {
				seen[fmt.Sprint(image)] = true
			}
		}
	}
	return totals
}

// rotational places at least count queens, if there is room, so that turning
// the board by so many quarters leaves it the same.
func rotational(random *rand.Rand, n, count, quarters int) queens.Puzzle {
	p := queens.Puzzle{N: n}
	if n%2 == 1 && random.IntN(2) == 0 {
		p.Placed = []engine.Square{{Row: n / 2, Col: n / 2}}
	}
	for _, i := range random.Perm(n * n) {
		s := engine.Square{Row: i / n, Col: i % n}
		more := slices.Clip(p.Placed)
		for turn := range 4 {
			if turn%quarters == 0 && !attacked(s, more) {
				more = append(more, s)
			}
			s = quarterTurn(n, s)
		}
		if len(more) == len(p.Placed)+4/quarters {
			p.Placed = more
			if len(more) >= count {
				break
			}
		}
	}
	return p
}

// staircase is the textbook solution by knight's moves, for an even n that is
// not 2 more than a multiple of 6.
func staircase(n int) queens.Puzzle {
	p := queens.Puzzle{N: n}
	for row := range n {
		p.Placed = append(p.Placed, engine.Square{Row: row, Col: (2*row + 1) % (n + 1)})
	}
	return p
}
