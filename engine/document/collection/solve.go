package collection

import (
	"context"
	"time"

	"backtrack/engine/document"
	"backtrack/engine/document/schedule"
	"backtrack/engine/format"
	"backtrack/engine/sudoku"
)

const (
	// A chunk of puzzles has firstAllowance in the first round, and growth times more
	// in each later one, which bounds the work that is thrown away.
	firstAllowance = 40 * time.Millisecond
	growth         = 8
	forever        = 10 * 365 * 24 * time.Hour
)

// Solve finds every answer that is not yet known, on a number of goroutines. A
// puzzle that outlasts its allowance waits for the next round, so hard puzzles do
// not hold up the rest. The only error is the context's. Calls must not overlap.
func (a *Answers) Solve(ctx context.Context, workers int) error {
	workers = max(workers, 1)
	for allowance := firstAllowance; ctx.Err() == nil; allowance *= growth {
		r := round{answers: a, open: a.unknown(), allowance: allowance, late: allowance > growth*firstAllowance}
		if len(r.open) == 0 {
			return nil
		}
		if r.late && len(r.open) <= workers {
			r.allowance = forever // nothing waits behind these
		}
		r.run(ctx, workers)
	}
	return ctx.Err()
}

func (a *Answers) unknown() (indexes []int) {
	for i := range a.answers {
		if !a.answers[i].known.Load() {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// A round tries each open puzzle once.
type round struct {
	answers   *Answers
	open      []int // indexes in the list
	allowance time.Duration
	late      bool // whatever is still open is slow
	taken     int
}

// A chunk has no result to deliver, as answers are recorded in any order.
type chunk = schedule.Chunk[struct{}]

func (r *round) run(ctx context.Context, workers int) {
	attempt := func(_ context.Context, c *chunk) error {
		r.attempt(ctx, c)
		return nil
	}
	plan := schedule.Plan[struct{}]{
		Jobs:      workers,
		Read:      func(batch *format.Batch, limit int) bool { return ctx.Err() == nil && r.read(batch, limit) },
		Slow:      func(item *format.Item) bool { return r.late || item.MayBeSlow() },
		NewWorker: func() schedule.Worker[struct{}] { return attempt },
	}
	// Cancelling ends the list, not the run, which so has no error and waits for all its jobs.
	_ = plan.Run(context.WithoutCancel(ctx))
}

func (r *round) read(batch *format.Batch, limit int) bool {
	end := min(r.taken+limit, len(r.open))
	batch.Items = batch.Items[:0]
	for _, index := range r.open[r.taken:end] {
		batch.Items = append(batch.Items, format.Item{Document: r.answers.list.Document(index)})
	}
	r.taken = end
	return len(batch.Items) > 0
}

// attempt answers all of a chunk or, if time runs out, none. The reader has
// validated the puzzles, so there is no other error.
func (r *round) attempt(ctx context.Context, c *chunk) {
	ctx, cancel := context.WithTimeout(ctx, r.allowance)
	defer cancel()
	// The solver is not used again, so its solutions can be kept.
	answers, err := new(document.Solver).Solve(ctx, c.Readable(nil), sudoku.Prove)
	if err != nil {
		return
	}
	for i, answer := range answers {
		r.answers.set(r.open[c.First+i], answer)
	}
}
