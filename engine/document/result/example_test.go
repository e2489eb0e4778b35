package result_test

import (
	"context"
	"fmt"

	"backtrack/engine/document"
	"backtrack/engine/document/result"
	"backtrack/engine/queens"
	"backtrack/engine/sudoku"
)

func ExampleAppendLine() {
	for _, n := range []int{1, 3} {
		doc := document.FromQueens(queens.Puzzle{N: n})
		answer, _ := doc.Solve(context.Background(), sudoku.Prove)
		fmt.Printf("%q\n", result.AppendLine(nil, answer.Solution, result.OutcomeOf(answer.Verdict, sudoku.Prove)))
	}
	// Output:
	// "1\tunique\n"
	// "-\tnone\n"
}
