// Package result solves a document of any kind at once, and writes the answer as
// the line that "backtrack solve" prints and the window's Solve all saves.
package result

import (
	"context"
	"encoding/json"
	"strconv"

	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/format"
	"backtrack/engine/queens"
	"backtrack/engine/sudoku"
)

// An Outcome is a verdict's name, or one of two words that stand in for one.
type Outcome string

// The outcomes that are not verdicts.
const (
	Solved  Outcome = "solved"  // uniqueness was not checked
	Invalid Outcome = "invalid" // the puzzle could not be read
)

// OutcomeOf names the verdict of a search for a goal.
func OutcomeOf(verdict engine.Verdict, goal sudoku.Goal) Outcome {
	if goal == sudoku.Any && verdict != engine.None {
		return Solved
	}
	return Outcome(verdict.String())
}

// A Solution is a grid, or the columns of queens, or neither.
type Solution struct {
	Grid    sudoku.Grid
	Columns queens.Solution
}

// Found reports whether there is a solution.
func (s Solution) Found() bool { return len(s.Grid)+len(s.Columns) > 0 }

// Append appends the grid as one line, the columns from 1, or "-".
func (s Solution) Append(text []byte) []byte {
	switch {
	case len(s.Grid) > 0:
		return format.AppendLine(text, s.Grid)
	case len(s.Columns) > 0:
		return appendColumns(text, s.Columns, ' ')
	}
	return append(text, '-')
}

// MarshalJSON returns the grid as a string, the columns as an array, or null.
func (s Solution) MarshalJSON() ([]byte, error) {
	switch {
	case len(s.Grid) > 0:
		return json.Marshal(s.Grid.String())
	case len(s.Columns) > 0:
		return append(appendColumns([]byte("["), s.Columns, ','), ']'), nil
	}
	return []byte("null"), nil
}

func appendColumns(text []byte, columns queens.Solution, separator byte) []byte {
	for _, column := range columns {
		text = append(strconv.AppendInt(text, int64(column+1), 10), separator)
	}
	return text[:len(text)-1]
}

// AppendLine appends a puzzle's line of results: the solution, a tab and the outcome.
func AppendLine(text []byte, s Solution, outcome Outcome) []byte {
	return append(append(append(s.Append(text), '\t'), outcome...), '\n')
}

// Solve gives a document to the instant solver of its kind. For the goal
// [sudoku.Any] the verdict is None or Unique.
func Solve(ctx context.Context, doc document.Document, goal sudoku.Goal) (s Solution, verdict engine.Verdict, err error) {
	switch {
	case doc.Kind == document.Queens && goal == sudoku.Any:
		s.Columns, err = queens.First(ctx, doc.Queens)
	case doc.Kind == document.Queens:
		var answer queens.Answer
		answer, err = queens.Solve(ctx, doc.Queens)
		verdict, s.Columns = answer.Verdict, answer.Solution
	case goal == sudoku.Any:
		s.Grid, err = sudoku.First(ctx, doc.Sudoku)
	default:
		var answer sudoku.Answer
		answer, err = sudoku.Solve(ctx, doc.Sudoku)
		verdict, s.Grid = answer.Verdict, answer.Solution
	}
	if s.Found() {
		verdict = max(verdict, engine.Unique)
	}
	return s, verdict, err
}
