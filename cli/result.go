package cli

import (
	"context"
	"encoding/json"
	"strconv"
	"time"

	"backtrack/engine"
	"backtrack/engine/format"
	"backtrack/engine/queens"
	"backtrack/engine/search"
	"backtrack/engine/sudoku"
)

// An outcome is a verdict, or one of two words that stand in for one.
type outcome string

const (
	solved  outcome = "solved" // uniqueness was not checked
	invalid outcome = "invalid"
)

func outcomeOf(verdict engine.Verdict, goal sudoku.Goal) outcome {
	if goal == sudoku.Any && verdict != engine.None {
		return solved
	}
	return outcome(verdict.String())
}

// A result is what solve and queens say about a puzzle.
type result struct {
	Verdict  outcome  `json:"verdict"`
	Solution solution `json:"solution"`
	Seconds  float64  `json:"seconds"`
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

// A solution is a grid, or the columns of queens, or neither.
type solution struct {
	grid    sudoku.Grid
	columns queens.Solution
}

func (s solution) found() bool { return len(s.grid)+len(s.columns) > 0 }

func (s solution) status() status {
	if s.found() {
		return succeeded
	}
	return noSolution
}

// append appends the grid as one line, the columns from 1, or "-".
func (s solution) append(text []byte) []byte {
	switch {
	case len(s.grid) > 0:
		return format.AppendLine(text, s.grid)
	case len(s.columns) > 0:
		return appendColumns(text, s.columns, ' ')
	}
	return append(text, '-')
}

func (s solution) MarshalJSON() ([]byte, error) {
	switch {
	case len(s.grid) > 0:
		return json.Marshal(s.grid.String())
	case len(s.columns) > 0:
		return append(appendColumns([]byte("["), s.columns, ','), ']'), nil
	}
	return []byte("null"), nil
}

func appendColumns(text []byte, columns queens.Solution, separator byte) []byte {
	for _, column := range columns {
		text = append(strconv.AppendInt(text, int64(column+1), 10), separator)
	}
	return text[:len(text)-1]
}

// solveOne solves and times a puzzle of any kind: with the watched search if
// there is a strategy, and otherwise at once.
func solveOne(ctx context.Context, doc format.Document, goal sudoku.Goal, strategy *engine.Strategy) (r result, err error) {
	began := time.Now()
	var verdict engine.Verdict
	switch {
	case strategy != nil:
		goal = sudoku.Any
		r.Solution, r.effort, err = solveWatched(ctx, doc, *strategy)
	case doc.Kind == format.Queens && goal == sudoku.Any:
		r.Solution.columns, err = queens.First(ctx, doc.Queens)
	case doc.Kind == format.Queens:
		var answer queens.Answer
		answer, err = queens.Solve(ctx, doc.Queens)
		verdict, r.Solution.columns = answer.Verdict, answer.Solution
	case goal == sudoku.Any:
		r.Solution.grid, err = sudoku.First(ctx, doc.Sudoku)
	default:
		var answer sudoku.Answer
		answer, err = sudoku.Solve(ctx, doc.Sudoku)
		verdict, r.Solution.grid = answer.Verdict, answer.Solution
	}
	if r.Solution.found() {
		verdict = max(verdict, engine.Unique)
	}
	r.Verdict, r.Seconds = outcomeOf(verdict, goal), time.Since(began).Seconds()
	return r, err
}
