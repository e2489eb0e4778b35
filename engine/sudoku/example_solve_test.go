package sudoku_test

import (
	"context"
	"fmt"

	"backtrack/engine/sudoku"
)

func ExampleSolve() {
	p, _ := sudoku.Parse("1..." + "..2." + ".3.." + "....")
	p.Clues = []sudoku.Clue{{Kind: sudoku.Cage, Cells: []int{1, 2}, Value: 5}}
	answer, _ := sudoku.Solve(context.Background(), p)
	fmt.Println(answer.Verdict, answer.Solution)
	// Output: unique 1234342143122143
}

func ExampleCount() {
	count, _ := sudoku.Count(context.Background(), sudoku.New(4), 1000)
	fmt.Println(count)
	// Output: 288
}

func ExampleFirstWithin() {
	p := sudoku.New(4)
	allowed := make([]sudoku.Mask, p.Size.Cells())
	for cell := range allowed {
		allowed[cell] = p.Size.Digits()
	}
	allowed[0] = sudoku.Digit(3).Mask()
	grid, _ := sudoku.FirstWithin(context.Background(), p, allowed)
	fmt.Println(grid[0])
	// Output: 3
}
