package count

import (
	"context"
	"slices"

	"backtrack/engine/queens/internal/disjoint"
)

// splitsPerJob is few enough for the workers to finish together, and enough to
// share the cost of the western quadrants.
const splitsPerJob = 16

// halvesJobs returns the jobs of a share. A split says which columns have their
// queen in the north, and a job is some splits that agree in the west.
//
// The shares are dealt whole western patterns, because a solution and its
// images are counted only under the least of their patterns.
func halvesJobs(p position, opts Options) []job {
	var jobs []job
	turn := 0
	for _, b := range p.boards() {
		b.images = uint64(len(p.symmetries()))
		for size, wests := range b.westCols {
			rest := b.quadrants[northWest].rows.size() - size
			if rest < 0 {
				continue
			}
			for _, west := range wests {
				easts := b.eastCols[rest]
				if _, least := b.ties(west, southWest, b.quadrants[southWest].cols^west); !least || len(easts) == 0 {
					continue
				}
				if turn++; !opts.takes(turn - 1) {
					continue
				}
				for easts := range slices.Chunk(easts, splitsPerJob) {
					jobs = append(jobs, func(w *worker) { w.countSplits(b, west, easts) })
				}
			}
		}
	}
	return jobs
}

// ties compares the north-west's columns with the pattern that a symmetry would
// put in their place, if it is in the group.
func (b *board) ties(west pattern, g symmetry, rival pattern) (ties int, least bool) {
	switch {
	case rival > west || !slices.Contains(b.group, g):
		return 0, true
	case rival == west:
		return 1, true
	}
	return 0, false
}

// A half is the north or the south of a board, once its columns are chosen.
type half struct {
	west, east *fillings
	rows       pattern
	// westRows are the ways to give rows to the western quadrant, by whether a
	// symmetry would then bring a tie to the north-west.
	westRows [2][]pattern
}

func (w *worker) newHalf(b *board, west pattern, corner symmetry, cols pattern, subsets []pattern) half {
	q := &b.quadrants[corner]
	h := half{west: w.fillings(q, cols), rows: q.rows}
	for _, rows := range subsets {
		here, leastHere := b.ties(west, corner|transpose, rows)
		there, leastThere := b.ties(west, corner|flipCols|transpose, q.rows^rows)
		if leastHere && leastThere && len(h.west.inRows(rows)) > 0 {
			h.westRows[here+there] = append(h.westRows[here+there], rows)
		}
	}
	return h
}

// join overwrites sets with fillings of the whole half. It stops once it has
// limit of them, and returns the western rows that it did not come to.
func (h *half) join(sets *[]disjoint.Set, westRows []pattern, limit int) []pattern {
	list := (*sets)[:0]
	for ; len(westRows) > 0 && len(list) < limit; westRows = westRows[1:] {
		list = disjoint.Join(list, h.west.inRows(westRows[0]), h.east.inRows(h.rows^westRows[0]))
	}
	*sets = list
	return westRows
}

// A matcher holds the memory that counting by halves reuses.
type matcher struct {
	filler
	counter *disjoint.Counter
	batch   int // how many fillings of a half it may hold
	stored  []disjoint.Set
	queries disjoint.Queries
}

func maxWorkers(n int) int { return 16 << (MaxN - n) }

func newMatcher(ctx context.Context, workers int) matcher {
	return matcher{counter: disjoint.NewCounter(ctx), batch: (4 << 20) / workers}
}

func (w *worker) countSplits(b *board, west pattern, easts []pattern) {
	southCols := b.quadrants[southWest].cols ^ west
	north := w.newHalf(b, west, northWest, west, b.northRows[west.size()])
	south := w.newHalf(b, west, southWest, southCols, b.southRows[southCols.size()])
	for _, east := range easts {
		southCols := b.quadrants[southEast].cols ^ east
		mirrored, leastNorth := b.ties(west, northEast, east)
		turned, leastSouth := b.ties(west, southEast, southCols)
		if !leastNorth || !leastSouth || w.ctx.Err() != nil {
			continue
		}
		north.east = w.fillings(&b.quadrants[northEast], east)
		south.east = w.fillings(&b.quadrants[southEast], southCols)
		w.match(b, &north, &south, 1+mirrored+turned, turned == 1)
		if turned == 1 && east == north.rows^west && slices.Contains(b.group, quarterTurn) {
			for _, set := range north.west.inRows(east) {
				if set&(b.turned(set, 1)|b.turned(set, 2)) == 0 {
					w.total.classes += 2 * whole / 4
				}
			}
		}
	}
}

// match counts the pairs of halves that share no diagonal. A solution with so
// many ties is met that many times in its class, so counts for that much less.
func (w *worker) match(b *board, north, south *half, ties int, turnable bool) {
	for left := north.westRows; len(left[0])+len(left[1]) > 0 && w.ctx.Err() == nil; {
		for tied := range left {
			left[tied] = north.join(&w.queries[tied], left[tied], w.batch)
			if !turnable {
				continue
			}
			for _, set := range w.queries[tied] {
				if set&b.turned(set, 2) == 0 {
					w.total.classes += whole / uint64(ties+2*tied)
				}
			}
		}
		for southTied, rows := range south.westRows {
			for len(rows) > 0 && w.ctx.Err() == nil {
				rows = south.join(&w.stored, rows, w.batch)
				for tied, pairs := range w.counter.Pairs(w.stored, w.queries, b.shared) {
					classes := pairs * whole / uint64(ties+tied+southTied)
					w.total.classes += classes
					w.total.all += classes * b.images
				}
			}
		}
	}
}
