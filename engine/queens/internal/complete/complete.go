// Package complete finishes a position of queens that do not attack each other,
// or proves that it cannot be finished.
//
// No one method suits every position, so two take turns, each with twice the
// effort of its last turn. Repair fills a roomy board in a few milliseconds but
// can prove nothing. The exhaustive search settles a crowded board, and it
// alone may say that there are no more solutions.
package complete

import (
	"context"
	"math/rand/v2"
	"slices"

	"backtrack/engine"
)

// Find returns limit different solutions, or all of them if there are fewer.
// Each holds the column of the queen in every row. The same position gives the
// same solutions in the same order.
func Find(ctx context.Context, n int, placed []engine.Square, limit int) ([][]int, error) {
	f := finder{position: newPosition(n, placed), ctx: ctx, limit: limit, random: rand.New(rand.NewPCG(1, 1))}
	for effort := 1 << 12; ; effort *= 2 {
		for f.repair(effort+32*len(f.rows)*len(f.rows)) && !f.satisfied() {
		}
		if f.satisfied() || f.exhaust(effort) || ctx.Err() != nil {
			return f.found, ctx.Err()
		}
	}
}

type finder struct {
	position
	ctx    context.Context
	random *rand.Rand
	limit  int
	found  [][]int
}

func (f *finder) satisfied() bool { return len(f.found) == f.limit }

// keep records a solution, and reports whether it is new.
func (f *finder) keep(columns []int) bool {
	if slices.ContainsFunc(f.found, func(old []int) bool { return slices.Equal(old, columns) }) {
		return false
	}
	f.found = append(f.found, slices.Clone(columns))
	return true
}

// exhaust reports whether the search finished, by trying everything or by
// finding enough, before it had looked at about effort squares.
func (f *finder) exhaust(effort int) bool {
	s := newSearch(f.ctx, f.columns, effort, func(columns []int) bool {
		f.keep(columns)
		return !f.satisfied()
	})
	live := f.safeSquares()
	f.random.Shuffle(len(live), func(i, j int) { live[i], live[j] = live[j], live[i] })
	return s.fill(live, len(f.rows)) || f.satisfied()
}
