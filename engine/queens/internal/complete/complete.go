// Package complete finishes a position of queens that do not attack each other,
// or proves that it cannot be finished.
//
// The problem is NP-complete and no one method suits every position, so three
// take turns, with twice the effort each round:
//
//   - Repair fills a roomy board in a millisecond or two, but can prove nothing.
//   - Backtracking settles a crowded board.
//   - A relaxation to fractional queens sees when a board that looks roomy has too
//     few diagonals, and otherwise guides the backtracking.
//
// Effort is counted in squares looked at, never in time, so answers repeat.
package complete

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"backtrack/engine"
)

// Find returns limit different solutions, or all of them if there are fewer.
// Each holds the column of the queen in every row. The same position gives the
// same solutions in the same order.
func Find(ctx context.Context, n int, placed []engine.Square, limit int) ([][]int, error) {
	f := newFinder(ctx, newPosition(n, placed), limit)
	for round := 0; ctx.Err() == nil; round++ {
		if f.play(round) {
			return f.found, nil
		}
	}
	return nil, ctx.Err()
}

type finder struct {
	position
	ctx    context.Context
	random *rand.Rand
	limit  int
	found  [][]int

	// These are set up only when repair fails, and improve from round to round.
	live       []square // no other square is in any solution
	relaxation *relaxation
}

func newFinder(ctx context.Context, p position, limit int) *finder {
	return &finder{position: p, ctx: ctx, limit: limit, random: rand.New(rand.NewPCG(1, 1))}
}

// play gives each method its turn, and reports whether the answer is known.
func (f *finder) play(round int) bool {
	if f.wipedOut() {
		return true
	}
	squares := int64(1<<12+4*len(f.rows)*len(f.cols)) << min(round, 40)
	allow := func(squares int64) *effort { return &effort{f.ctx, squares} }
	for f.repair(allow(2 * squares)) {
		if f.satisfied() {
			return true
		}
	}
	if f.ctx.Err() != nil {
		return false
	}
	if f.relaxation == nil {
		f.live, f.relaxation = f.safeSquares(), newRelaxation(f.n)
	}
	f.live = f.relaxation.settle(f.live, allow(4*squares), math.MaxInt)
	// From the third round, when the quick proofs have failed, blind backtracking
	// can afford to reach the bottom at least once.
	descent := int64(min(round/2, 1) * len(f.live) * len(f.rows) / 2)
	return f.exhaust(allow(squares+descent), nil) || f.exhaust(allow(squares), f.relaxation)
}

// exhaust reports whether backtracking finished, by trying everything or by
// finding enough. Each time it tries the squares in another order.
func (f *finder) exhaust(e *effort, guide *relaxation) bool {
	for i := range f.live {
		if i%(1<<16) == 0 && !e.spend(0) {
			return false
		}
		j := f.random.IntN(i + 1)
		f.live[i], f.live[j] = f.live[j], f.live[i]
	}
	s := newSearch(&f.position, e, func(columns []int) bool {
		f.keep(columns)
		return !f.satisfied()
	})
	s.guide = guide
	return s.fill(f.live, len(f.rows)) || f.satisfied()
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

// An effort is how many more squares a method may look at.
type effort struct {
	ctx     context.Context
	squares int64
}

// spend reports whether the method may go on to look at so many.
func (e *effort) spend(squares int) bool {
	e.squares -= int64(squares)
	return e.squares >= 0 && e.ctx.Err() == nil
}
