package cli

import (
	"context"
	"time"

	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/document/result"
	"backtrack/engine/search"
	"backtrack/engine/sudoku"
)

// A report is what solve and queens say about a puzzle.
type report struct {
	Verdict  result.Outcome  `json:"verdict"`
	Solution result.Solution `json:"solution"`
	Seconds  float64         `json:"seconds"`
	*effort
	Error string `json:"error,omitempty"`
}

// An effort is the counters of the watched search.
type effort struct {
	Placements int64 `json:"placements"`
	Backtracks int64 `json:"backtracks"`
	Checks     int64 `json:"checks"`
	Steps      int64 `json:"steps"`
}

func effortOf(c search.Counters) *effort {
	return &effort{Placements: c.Placements, Backtracks: c.Backtracks, Checks: c.Checks, Steps: c.Steps}
}

func statusOf(s result.Solution) status {
	if s.Found() {
		return succeeded
	}
	return noSolution
}

// solveOne solves and times a puzzle of any kind: with the watched search if
// there is a strategy, and otherwise at once.
func solveOne(ctx context.Context, doc document.Document, goal sudoku.Goal, strategy *engine.Strategy) (r report, err error) {
	began := time.Now()
	var verdict engine.Verdict
	if strategy == nil {
		r.Solution, verdict, err = result.Solve(ctx, doc, goal)
	} else {
		goal = sudoku.Any
		r.Solution, r.effort, err = solveWatched(ctx, doc, *strategy)
		if r.Solution.Found() {
			verdict = engine.Unique
		}
	}
	r.Verdict, r.Seconds = result.OutcomeOf(verdict, goal), time.Since(began).Seconds()
	return r, err
}
