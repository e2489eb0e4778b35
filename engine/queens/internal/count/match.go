package count

import (
	"context"

	"backtrack/engine/queens/internal/disjoint"
)

// The workers between them hold at most heldFillings fillings of each half, and
// each has its own four quadrants, which grow about threefold with each step
// of N. Together these two limits keep a count well under a gigabyte.
const heldFillings = 2 << 20

func maxWorkers(n int) int { return 16 << (MaxN - n) }

// A matcher holds the memory that counting by halves reuses.
type matcher struct {
	filler
	counter *disjoint.Counter
	batch   int // its part of heldFillings
	stored  []disjoint.Set
	queries disjoint.Queries
}

func newMatcher(ctx context.Context, workers int) matcher {
	return matcher{counter: disjoint.NewCounter(ctx), batch: heldFillings / workers}
}

// match counts the pairs of halves that share no diagonal. A solution with so
// many ties is met that many times in its class, so counts for that much less.
func (w *worker) match(s *split) {
	for left := s.north.westRows; len(left[0])+len(left[1]) > 0 && w.ctx.Err() == nil; {
		for tied := range left {
			w.queries[tied], left[tied] = s.north.join(w.queries[tied], left[tied], w.batch)
			if s.turnable {
				w.addHalfTurned(s.board, w.queries[tied], s.ties+2*tied)
			}
		}
		for southTied, rows := range s.south.westRows {
			for len(rows) > 0 && w.ctx.Err() == nil {
				w.stored, rows = s.south.join(w.stored, rows, w.batch)
				for tied, pairs := range w.counter.Pairs(w.stored, w.queries, s.shared) {
					classes := pairs * whole / uint64(s.ties+tied+southTied)
					w.total.classes += classes
					w.total.all += classes * s.images
				}
			}
		}
	}
}

// addHalfTurned finds the northern halves whose half turn is a southern half
// that fits. Such a solution has only half the usual number of images, so by
// Burnside's lemma it counts once more towards the classes.
func (w *worker) addHalfTurned(b *board, norths []disjoint.Set, ties int) {
	for _, set := range norths {
		if b.halfTurn.spares(set) {
			w.total.classes += whole / uint64(ties)
		}
	}
}

// addQuarterTurned does the same for the two quarter turns, under which all four
// quadrants tie.
func (w *worker) addQuarterTurned(b *board, northWests []disjoint.Set) {
	for _, set := range northWests {
		if b.quarterTurn.spares(set) && b.halfTurn.spares(set) {
			w.total.classes += 2 * whole / 4
		}
	}
}
