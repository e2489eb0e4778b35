package queens_test

import (
	"context"
	"fmt"

	"backtrack/engine"
	"backtrack/engine/queens"
)

func ExampleSolve() {
	p := queens.Puzzle{N: 4, Placed: []engine.Square{{Row: 0, Col: 1}}}
	answer, err := queens.Solve(context.Background(), p)
	fmt.Println(answer.Verdict, answer.Solution, err)
	// Output: unique [1 3 0 2] <nil>
}

func ExampleCount() {
	totals, err := queens.Count(context.Background(), queens.Puzzle{N: 8}, queens.CountOptions{})
	fmt.Println(totals.All, totals.Fundamental, err)
	// Output: 92 12 <nil>
}

// Each share could be counted on a machine of its own.
func ExamplePart() {
	var all uint64
	for i := 1; i <= 3; i++ {
		opts := queens.CountOptions{Part: queens.Part{Index: i, Of: 3}}
		share, _ := queens.Count(context.Background(), queens.Puzzle{N: 12}, opts)
		all += share.All
	}
	fmt.Println(all)
	// Output: 14200
}

// No two of these queens attack each other, but no solution of the 6×6 board
// has a queen in a corner.
func ExampleWhy() {
	p := queens.Puzzle{N: 6, Placed: []engine.Square{{Row: 1, Col: 3}, {Row: 0, Col: 0}}}
	fmt.Println(queens.Why(context.Background(), p))
	// Output: [r1c1] <nil>
}
