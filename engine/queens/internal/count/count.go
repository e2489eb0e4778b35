// Package count counts the ways to finish a position of queens.
//
// Up to MaxN it never builds a solution. Decide which columns have their queen
// in the northern half, and the two halves can clash only on diagonals. So it
// lists the fillings of each half, as the diagonals that they take, and has
// package disjoint count the pairs that share none. A half's list is in turn
// joined from two quadrants', once it is decided which rows go to the west:
//
//	         west columns   east columns
//	       ┌──────────────┬──────────────┐
//	north  │ cols W       │ cols E       │    W, E, R and S are patterns:
//	rows   │ rows R       │ rows not R   │    subsets of the quadrant's
//	       ├──────────────┼──────────────┤    columns or rows
//	south  │ cols not W   │ cols not E   │
//	rows   │ rows S       │ rows not S   │
//	       └──────────────┴──────────────┘
//
// Each of the eight symmetries brings a different one of those eight patterns to
// where W is. Counting only where W is the least of them does an eighth of the
// work, and since R and S each belong to one half, the lists are simply shorter.
//
// Larger boards have too many diagonals for that, and are walked.
package count

import (
	"context"
	"math/rand/v2"
	"sync"

	"backtrack/engine"
)

// MaxN is the largest board that is counted by halves.
const MaxN = 24

// fewMissing is how many queens must be left to place for halves to be worth
// setting up. It also ensures that each half of a symmetric position has a free
// row, and so that no pattern ties with its complement.
const fewMissing = 6

// Options says which share to count, from 0, and on how many goroutines at most.
type Options struct {
	Workers       int
	Share, Shares int
	Progress      func(done float64) // may be nil; is never told 1
}

// takes reports whether a piece of the work is dealt to the share.
func (o Options) takes(piece int) bool { return piece%o.Shares == o.Share }

// whole is the unit of a total, in which thirds and quarters are exact.
const whole = 12

type total struct{ all, classes uint64 }

// A job adds to the total of the worker that it is given.
type job func(*worker)

type worker struct {
	matcher
	ctx   context.Context
	total total
}

// Solutions counts the completions of queens that do not attack each other: all
// of them, and their classes under the symmetries of the position.
func Solutions(ctx context.Context, n int, placed []engine.Square, opts Options) (all, classes uint64, err error) {
	var jobs []job
	if n <= MaxN && n-len(placed) >= fewMissing {
		jobs = splitJobs(ctx, position{n, placed}, opts)
		opts.Workers = min(opts.Workers, maxWorkers(n))
	} else {
		jobs = walkJobs(position{n, placed}, opts)
	}
	sum := run(ctx, jobs, opts)
	if err := ctx.Err(); err != nil {
		return 0, 0, err
	}
	return sum.all / whole, sum.classes / whole, nil
}

// run shuffles the jobs, so that the fraction done keeps step with time however
// unequal they are, and returns when every worker has stopped.
func run(ctx context.Context, jobs []job, opts Options) (sum total) {
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(jobs), func(i, j int) { jobs[i], jobs[j] = jobs[j], jobs[i] })
	var (
		workers       sync.WaitGroup
		mu            sync.Mutex // guards sum and these two, and keeps calls of Progress apart
		started, done int
	)
	for range min(opts.Workers, len(jobs)) {
		workers.Go(func() {
			w := worker{ctx: ctx, matcher: newMatcher(ctx, opts.Workers)}
			mu.Lock()
			defer mu.Unlock()
			for started < len(jobs) && ctx.Err() == nil {
				next := jobs[started]
				started++
				mu.Unlock()
				next(&w)
				mu.Lock()
				done++
				if opts.Progress != nil && done < len(jobs) && ctx.Err() == nil {
					opts.Progress(float64(done) / float64(len(jobs)))
				}
			}
			sum.all += w.total.all
			sum.classes += w.total.classes
		})
	}
	workers.Wait()
	return sum
}
