// Package result writes an answer as the line that "backtrack solve" prints and
// the window's Solve all saves.
package result

import (
	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/format"
	"backtrack/engine/sudoku"
)

// An Outcome is a verdict's name, or a word that stands in for one.
type Outcome string

// The outcomes that are not verdicts.
const (
	Solved  Outcome = "solved"  // uniqueness was not checked
	GaveUp  Outcome = "gave-up" // min-conflicts found no solution, which proves nothing
	Invalid Outcome = "invalid" // the puzzle could not be read
)

// OutcomeOf names the verdict of a search for a goal.
func OutcomeOf(verdict engine.Verdict, goal sudoku.Goal) Outcome {
	if goal == sudoku.Any && verdict != engine.None {
		return Solved
	}
	return Outcome(verdict.String())
}

// AppendLine appends a puzzle's line of results: the solution, a tab and the outcome.
func AppendLine(text []byte, solution document.Solution, outcome Outcome) []byte {
	if len(solution.Grid) > 0 {
		text = format.AppendLine(text, solution.Grid) // the same text, eight cells at a time
	} else {
		text = solution.Append(text)
	}
	text = append(text, '\t')
	text = append(text, outcome...)
	return append(text, '\n')
}
