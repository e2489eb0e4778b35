// This program uses the engine as a library. A test builds it as a module of its own.
package main

import (
	"context"
	"fmt"
	"log"

	"backtrack/engine/sudoku"
)

func main() {
	puzzle, err := sudoku.Parse(".2343.1221.3432.")
	if err != nil {
		log.Fatal(err)
	}
	answer, err := sudoku.Solve(context.Background(), puzzle)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Solution, answer.Verdict)
}
