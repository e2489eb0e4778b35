package result_test

import (
	"context"
	"fmt"

	"backtrack/engine/document"
	"backtrack/engine/document/result"
	"backtrack/engine/queens"
	"backtrack/engine/sudoku"
)

func ExampleSolve() {
	for _, n := range []int{1, 3} {
		doc := document.Document{Kind: document.Queens, Queens: queens.Puzzle{N: n}}
		solution, verdict, _ := result.Solve(context.Background(), doc, sudoku.Prove)
		fmt.Printf("%q\n", result.AppendLine(nil, solution, result.OutcomeOf(verdict, sudoku.Prove)))
	}
	// Output:
	// "1\tunique\n"
	// "-\tnone\n"
}
