package diagnose_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"backtrack/engine/enginetest"
	"backtrack/engine/sudoku"
	"backtrack/engine/sudoku/diagnose"
)

// everyRepair tries every single change, and returns the unique puzzles as text.
func everyRepair(p sudoku.Puzzle) (repaired []string) {
	try := func(q sudoku.Puzzle) {
		if !q.Equal(p) && len(naive(q, 2)) == 1 {
			repaired = append(repaired, fmt.Sprint(q))
		}
	}
	for cell, given := range p.Givens {
		for d := sudoku.Empty; given != sudoku.Empty && int(d) <= int(p.Size); d++ {
			q := p.Clone()
			q.Givens[cell] = d
			try(q)
		}
	}
	for cage := range p.Clues {
		for sum := 1; sum <= p.Size.Total(); sum++ {
			q := p.Clone()
			q.Clues[cage].Value = sum
			try(q)
		}
	}
	slices.Sort(repaired)
	return repaired
}

func TestFixesAreExactlyTheSingleRepairs(t *testing.T) {
	const wikipediaWithTypo = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..49"
	total := 0
	for _, p := range append(smallTypos(t), enginetest.Sudoku(t, wikipediaWithTypo)) {
		var got, want []string
		found := func(f diagnose.Fix) { got = append(got, fmt.Sprint(f.Apply(p))) }
		if err := diagnose.Fixes(t.Context(), p, found); err != nil {
			t.Fatal(err)
		}
		if len(naive(p, 2)) != 1 {
			want = everyRepair(p)
		}
		slices.Sort(got)
		if !slices.Equal(got, want) {
			t.Errorf("%v:\n got %v\nwant %v", p, got, want)
		}
		total += len(got)
	}
	if total < 100 {
		t.Errorf("only %d fixes were checked", total)
	}
}

func ExampleFixes() {
	p, _ := sudoku.Parse("1134" + "34.." + "2..3" + "..2.")
	_ = diagnose.Fixes(context.Background(), p, func(f diagnose.Fix) { fmt.Println(f) })
	// Output:
	// Change r1c2 from 1 to 2
	// Remove the 1 in r1c2
}
