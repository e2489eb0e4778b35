package collection

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"backtrack/engine/document/result"
	"backtrack/engine/sudoku"
)

const (
	// chunkSize is how many bare 9×9 puzzles go to the solver in one call.
	chunkSize = 512
	// A puzzle or a chunk has firstAllowance in the first round, and growth times
	// more in each later one, which bounds the work that is thrown away.
	firstAllowance = 40 * time.Millisecond
	growth         = 8
	forever        = 10 * 365 * 24 * time.Hour
)

// A span is the puzzles from one index up to another: a chunk, or any one puzzle.
type span struct{ from, to int }

// Solve finds every answer that is not yet known, on a number of goroutines. A
// puzzle that outlasts its allowance waits for the next round, so hard puzzles do
// not hold up the rest. The only error is the context's. Calls must not overlap.
func (a *Answers) Solve(ctx context.Context, workers int) error {
	for allowance := firstAllowance; ctx.Err() == nil; allowance *= growth {
		early := allowance <= growth*firstAllowance
		spans := a.unsolved(early)
		if len(spans) == 0 {
			return nil
		}
		if !early && len(spans) <= workers {
			allowance = forever // nothing waits behind these
		}
		var taken atomic.Int64
		var group sync.WaitGroup
		for range max(workers, 1) {
			group.Go(func() {
				for i := int(taken.Add(1)); i <= len(spans) && ctx.Err() == nil; i = int(taken.Add(1)) {
					limited, cancel := context.WithTimeout(ctx, allowance)
					a.attempt(limited, spans[i-1])
					cancel()
				}
			})
		}
		group.Wait()
	}
	return ctx.Err()
}

func (a *Answers) unsolved(chunked bool) (spans []span) {
	open := false // the last span is a chunk with room
	for i, it := range a.list.items {
		switch {
		case a.answers[i].known.Load():
			open = false
		case open && it.bare != nil:
			last := &spans[len(spans)-1]
			last.to++
			open = last.to-last.from < chunkSize
		default:
			spans = append(spans, span{i, i + 1})
			open = chunked && it.bare != nil
		}
	}
	return spans
}

// attempt answers all of a span or, if the context ends, none. The reader has
// validated the puzzles, so there is no other error.
func (a *Answers) attempt(ctx context.Context, s span) {
	count := s.to - s.from
	if count == 1 {
		if solution, verdict, err := result.Solve(ctx, a.list.Document(s.from), sudoku.Prove); err == nil {
			a.set(s.from, verdict, solution)
		}
		return
	}
	puzzles := make([]sudoku.Puzzle, count)
	answers := make([]sudoku.Answer, count)
	grids := make([][classicCells]sudoku.Digit, count)
	for i := range count {
		puzzles[i], answers[i].Solution = a.list.Document(s.from+i).Sudoku, grids[i][:0]
	}
	if sudoku.SolveAll(ctx, puzzles, sudoku.Prove, answers) == nil {
		for i, answer := range answers {
			a.set(s.from+i, answer.Verdict, result.Solution{Grid: answer.Solution})
		}
	}
}
