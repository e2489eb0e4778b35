package queens_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"backtrack/engine"
	"backtrack/engine/enginetest"
	"backtrack/engine/queens"
)

func solved(t *testing.T, p queens.Puzzle) queens.Answer {
	t.Helper()
	answer, err := queens.Solve(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	if answer.Verdict != engine.None {
		if err := enginetest.CheckQueens(p, answer.Solution); err != nil {
			t.Fatalf("%v: %v", p, err)
		}
	}
	if first, err := queens.First(t.Context(), p); err != nil || !slices.Equal(first, answer.Solution) {
		t.Fatalf("%v: First gives %v, %v, but Solve %v", p, first, err, answer.Solution)
	}
	return answer
}

func TestSolveAgreesWithNaiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 600 {
		n := 1 + random.IntN(24)
		p := scattered(random, n, max(0, n-1-random.IntN(9)))
		want := engine.Verdict(min(2, len(naiveSolutions(p))))
		if got := solved(t, p).Verdict; got != want {
			t.Fatalf("%v: verdict %v, want %v", p, got, want)
		}
	}
}

func TestSolveEmptyBoards(t *testing.T) {
	for n := 4; n <= queens.MaxN; n += 1 + n/40*37 {
		if got := solved(t, queens.Puzzle{N: n}).Verdict; got != engine.Multiple {
			t.Errorf("N=%d: verdict %v", n, got)
		}
	}
}
