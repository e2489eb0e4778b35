package queens_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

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
	for n := 4; n <= queens.MaxN; n += 1 + n/40 {
		if got := solved(t, queens.Puzzle{N: n}).Verdict; got != engine.Multiple {
			t.Errorf("N=%d: verdict %v", n, got)
		}
	}
}

func TestSolveNauck(t *testing.T) {
	answer := solved(t, nauck())
	published := []queens.Solution{{4, 0, 7, 3, 1, 6, 2, 5}, {4, 6, 0, 3, 1, 7, 5, 2}}
	isAnswer := func(s queens.Solution) bool { return slices.Equal(s, answer.Solution) }
	if answer.Verdict != engine.Multiple || !slices.ContainsFunc(published, isAnswer) {
		t.Errorf("got %+v", answer)
	}
}

func TestSolveKeepsAnyPartOfASolution(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 3))
	for _, n := range []int{36, 100, queens.MaxN} {
		for _, whole := range [][]engine.Square{staircase(n).Placed, squares(solved(t, queens.Puzzle{N: n}).Solution)} {
			random.Shuffle(n, func(i, j int) { whole[i], whole[j] = whole[j], whole[i] })
			for _, kept := range []int{3, n / 2, n * 9 / 10, n * 97 / 100, n - 1, n} {
				verdict := solved(t, queens.Puzzle{N: n, Placed: whole[:kept]}).Verdict
				if verdict == engine.None || kept >= n-1 && verdict != engine.Unique {
					t.Errorf("N=%d with %d queens of a solution: verdict %v", n, kept, verdict)
				}
			}
		}
	}
}

// Queens that fill a block in the centre leave every row and column many safe
// squares, but the four corners too few diagonals.
func TestSolveSeesTooFewDiagonals(t *testing.T) {
	for _, n := range []int{40, 200} {
		if verdict := solved(t, crowded(t, n, n*2/5, n*3/10)).Verdict; verdict != engine.None {
			t.Errorf("N=%d: verdict %v", n, verdict)
		}
	}
}

func TestSolveClashingAndInvalid(t *testing.T) {
	others := []engine.Square{{Row: 5, Col: 900}, {Row: 900, Col: 5}, {Row: 900, Col: 900}, {Row: 0, Col: 10}}
	for _, other := range others {
		p := queens.Puzzle{N: queens.MaxN, Placed: []engine.Square{{Row: 5, Col: 5}, other}}
		if answer := solved(t, p); answer.Verdict != engine.None || answer.Solution != nil {
			t.Errorf("%v: got %+v", p, answer)
		}
	}
	for _, p := range []queens.Puzzle{{}, {N: queens.MaxN + 1}, {N: 4, Placed: nauck().Placed}} {
		if _, err := queens.Solve(t.Context(), p); err == nil {
			t.Errorf("%v was accepted", p)
		}
	}
}

func TestSolveStopsWhenCancelled(t *testing.T) {
	hard := crowded(t, 300, 90, 0)
	for _, patience := range []time.Duration{0, 30 * time.Millisecond} {
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		answer, err := queens.Solve(ctx, hard)
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) || answer.Solution != nil {
			t.Errorf("after %v: got %+v, %v", patience, answer, err)
		}
	}
}

// crowded puts a solution of a smaller board on the diagonal of a larger one.
func crowded(tb testing.TB, n, side, margin int) queens.Puzzle {
	tb.Helper()
	block, err := queens.First(tb.Context(), queens.Puzzle{N: side})
	if err != nil {
		tb.Fatal(err)
	}
	p := queens.Puzzle{N: n}
	for row, col := range block {
		p.Placed = append(p.Placed, engine.Square{Row: margin + row, Col: margin + col})
	}
	return p
}

func BenchmarkSolve(b *testing.B) {
	const n = queens.MaxN
	random := rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct {
		name   string
		puzzle queens.Puzzle
	}{
		{"8 empty", queens.Puzzle{N: 8}},
		{"1000 empty", queens.Puzzle{N: n}},
		{"1000 with 500 scattered", scattered(random, n, 500)},
		{"1000 with 930 scattered", scattered(random, n, 930)},
		{"1000 with half a staircase", queens.Puzzle{N: n, Placed: staircase(n).Placed[:n/2]}},
		{"1000 with 400 in the centre", crowded(b, n, 400, 300)},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if _, err := queens.Solve(b.Context(), c.puzzle); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
