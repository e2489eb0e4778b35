package queens_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"backtrack/engine"
	"backtrack/engine/queens"
)

// checkWhy holds an explanation to its contract. Completions that show each
// queen to be needed are checked independently, by solved.
func checkWhy(t *testing.T, p queens.Puzzle, hopeless func(queens.Puzzle) bool) {
	t.Helper()
	blamed, err := queens.Why(t.Context(), p)
	if err != nil || !hopeless(queens.Puzzle{N: p.N, Placed: blamed}) {
		t.Fatalf("%v: blamed %v, %v", p, blamed, err)
	}
	for i, queen := range blamed {
		rest := queens.Puzzle{N: p.N, Placed: slices.Delete(slices.Clone(blamed), i, i+1)}
		if !slices.Contains(p.Placed, queen) || solved(t, rest).Verdict == engine.None {
			t.Fatalf("%v: blamed %v, but %v has no part in it", p, blamed, queen)
		}
	}
}

func naiveNone(p queens.Puzzle) bool { return len(naiveSolutions(p)) == 0 }

func TestWhyIsMinimal(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	explained := 0
	for range 400 {
		n := 2 + random.IntN(11)
		p := scattered(random, n, n/3+random.IntN(n))
		extra := engine.Square{Row: random.IntN(n), Col: random.IntN(n)}
		if random.IntN(4) == 0 && !slices.Contains(p.Placed, extra) {
			p.Placed = append(p.Placed, extra)
		}
		if len(p.Clashes()) > 0 && n > 8 {
			continue
		}
		if naiveNone(p) {
			checkWhy(t, p, naiveNone)
			explained++
		} else if blamed, err := queens.Why(t.Context(), p); !errors.Is(err, queens.ErrSolvable) {
			t.Fatalf("%v has a solution, but got %v, %v", p, blamed, err)
		}
	}
	if explained < 200 {
		t.Errorf("only %d positions had no solution", explained)
	}
}

func TestWhyOnALargeBoard(t *testing.T) {
	const n = 150
	hasDeadLine := func(p queens.Puzzle) bool {
		var usable [2 * n]bool
		for i := range n * n {
			if s := (engine.Square{Row: i / n, Col: i % n}); !attacked(s, p.Placed) || slices.Contains(p.Placed, s) {
				usable[s.Row], usable[n+s.Col] = true, true
			}
		}
		return slices.Contains(usable[:], false)
	}
	checkWhy(t, scattered(rand.New(rand.NewPCG(1, 1)), n, n), hasDeadLine)
}

func TestWhyBlamesNoQueenOnHopelessBoards(t *testing.T) {
	positions := []queens.Puzzle{{N: 2}, {N: 3}, {N: 3, Placed: []engine.Square{{Row: 0, Col: 0}, {Row: 1, Col: 1}}}}
	for _, p := range positions {
		if blamed, err := queens.Why(t.Context(), p); len(blamed) > 0 || err != nil {
			t.Errorf("%v: got %v, %v", p, blamed, err)
		}
	}
}

func TestWhyStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := queens.Why(ctx, crowded(t, 100, 60, 0)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkWhy(b *testing.B) {
	p := scattered(rand.New(rand.NewPCG(1, 1)), queens.MaxN, queens.MaxN)
	for b.Loop() {
		if _, err := queens.Why(b.Context(), p); err != nil {
			b.Fatal(err)
		}
	}
}
