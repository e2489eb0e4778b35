package sudoku_test

import (
	"strconv"
	"strings"
	"testing"

	"backtrack/engine/enginetest"
	"backtrack/engine/sudoku"
)

func TestSolveTraps(t *testing.T) {
	for _, row := range enginetest.Table(t, "sudoku/traps.tsv") {
		answer, err := sudoku.Solve(t.Context(), enginetest.Sudoku(t, row["puzzle"]))
		if err != nil || answer.Verdict.String() != row["verdict"] {
			t.Errorf("%s: %v, %v", row["case"], answer.Verdict, err)
		}
	}
}

func TestCountMatchesPublishedCounts(t *testing.T) {
	for _, line := range enginetest.Lines(t, "sudoku/solution-counts.txt") {
		fields := strings.Split(line, ":")
		count, err := sudoku.Count(t.Context(), enginetest.Sudoku(t, fields[0]), 1<<40)
		if err != nil || strconv.FormatInt(count, 10) != fields[1] {
			t.Errorf("%s: %d, %v", line, count, err)
		}
	}
}
