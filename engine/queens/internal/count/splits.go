package count

import (
	"context"
	"slices"
)

// splitsPerJob is few enough for the workers to finish together, and enough to
// share the cost of the western quadrants.
const splitsPerJob = 16

// splitJobs returns the jobs of a share. A split says which columns have their
// queen in the north, and a job is some splits that agree in the west.
//
// Shares are dealt whole western patterns. A class of solutions is counted only
// under its least pattern, so every share holds a whole number of classes.
func splitJobs(ctx context.Context, p position, opts Options) []job {
	var jobs []job
	dealt := 0
	for _, b := range p.boards() {
		northRows := b.quadrants[northWest].rows.size()
		for size, wests := range b.westCols[:northRows+1] {
			easts := b.eastCols[northRows-size]
			for _, west := range wests {
				if _, least := b.ties(west, southWest, b.quadrants[southWest].cols^west); !least || len(easts) == 0 {
					continue
				}
				if opts.takes(dealt) && ctx.Err() == nil {
					for easts := range slices.Chunk(easts, splitsPerJob) {
						jobs = append(jobs, func(w *worker) { w.countSplits(b, west, easts) })
					}
				}
				dealt++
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

// A split is a board whose columns are shared out between its halves.
type split struct {
	*board
	north, south half
	ties         int  // how many of the four column patterns equal the north-west's
	turnable     bool // whether a half turn leaves the columns as they are
}

func (w *worker) countSplits(b *board, west pattern, easts []pattern) {
	s := split{
		board: b,
		north: w.newHalf(b, west, northWest, west, &b.northRows),
		south: w.newHalf(b, west, southWest, b.quadrants[southWest].cols^west, &b.southRows),
	}
	for _, east := range easts {
		southCols := b.quadrants[southEast].cols ^ east
		mirrored, leastNorth := b.ties(west, northEast, east)
		turned, leastSouth := b.ties(west, southEast, southCols)
		if !leastNorth || !leastSouth || w.ctx.Err() != nil {
			continue
		}
		s.north.east = w.fillings(b, northEast, east)
		s.south.east = w.fillings(b, southEast, southCols)
		s.ties, s.turnable = 1+mirrored+turned, turned == 1
		w.match(&s)
		if s.turnable && east == s.north.rows^west && slices.Contains(b.group, quarterTurn) {
			w.addQuarterTurned(b, s.north.west.inRows(east))
		}
	}
}
