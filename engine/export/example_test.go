package export_test

import (
	"context"
	"log"
	"os"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/export"
	"backtrack/engine/queens"
)

func ExampleSolve_StepsCSV() {
	solve := export.Solve{Subject: board.Queens{Puzzle: queens.Puzzle{N: 4}}, Strategy: engine.Backtracking, Limit: 2}
	if _, err := solve.StepsCSV(context.Background(), os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// step,kind,phase,cell,value,depth,sentence
	// 1,choose,Cell scan,row 1,,0,The first row with no queen is row 1.
	// 2,place,Candidates,row 1,1,1,"No queen attacks row 1, column 1: place one there and go deeper."
	// ,cut-short,,,,,"Cut short after 2 steps, with no answer yet."
}
