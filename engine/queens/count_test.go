package queens_test

import (
	"fmt"
	"strconv"
	"testing"

	"backtrack/engine/enginetest"
	"backtrack/engine/queens"
)

func counted(t *testing.T, p queens.Puzzle, opts queens.CountOptions) queens.Totals {
	t.Helper()
	totals, err := queens.Count(t.Context(), p, opts)
	if err != nil {
		t.Fatal(err)
	}
	return totals
}

func TestCountMatchesPublishedTotals(t *testing.T) {
	for _, row := range enginetest.Table(t, "queens/queens.tsv")[:11] {
		n, _ := strconv.Atoi(row["n"])
		got := counted(t, queens.Puzzle{N: n}, queens.CountOptions{})
		if fmt.Sprint(got.All) != row["total"] || fmt.Sprint(got.Fundamental) != row["fundamental"] {
			t.Errorf("N=%d: %+v, want %s and %s", n, got, row["total"], row["fundamental"])
		}
	}
}

func TestCountNauck(t *testing.T) {
	if got := counted(t, nauck(), queens.CountOptions{}); got != (queens.Totals{All: 2, Fundamental: 2}) {
		t.Errorf("got %+v", got)
	}
}
