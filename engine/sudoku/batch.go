package sudoku

import (
	"context"
	"fmt"

	"backtrack/engine"
)

// A Goal says how far [SolveAll] searches each puzzle.
type Goal uint8

// The goals.
const (
	Prove Goal = iota // the verdict
	Any               // the first solution only: the verdict is None or Unique
)

// solutions returns the number of solutions that settles the goal.
func (g Goal) solutions() int64 {
	if g == Any {
		return 1
	}
	return 2
}

// SolveAll answers puzzles[i] in answers[i], on the calling goroutine. The list
// may mix sizes and killers, and each answer is the one that [Solve] or [First]
// gives for that puzzle alone.
//
// It reuses the capacity of each answer's Solution, which has length 0 if there
// is none. After an error, which is that of [Puzzle.Validate] or of the context,
// the answers mean nothing.
func SolveAll(ctx context.Context, puzzles []Puzzle, goal Goal, answers []Answer) error {
	if len(answers) < len(puzzles) {
		return fmt.Errorf("room for %d answers to %d puzzles", len(answers), len(puzzles))
	}
	for i, p := range puzzles {
		answer, found := &answers[i], int64(0)
		answer.Solution = answer.Solution[:0]
		err := Solutions(ctx, p, func(solution Grid) bool {
			if found++; found == 1 {
				answer.Solution = append(answer.Solution, solution...)
			}
			return found < goal.solutions()
		})
		if err != nil {
			return err
		}
		answer.Verdict = engine.Verdict(found)
	}
	return nil
}
