package queens_test

import (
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
