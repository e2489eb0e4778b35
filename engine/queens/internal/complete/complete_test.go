package complete

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"backtrack/engine"
)

// crowd places queens at random within a block at the top left.
func crowd(random *rand.Rand, n, side, count int) position {
	var placed []engine.Square
	p := newPosition(n, nil)
	for _, i := range random.Perm(side * side) {
		row, col := i/side, i%side
		if len(placed) < count && !p.taken[row] && !p.taken[n+col] && p.safe(row, col) {
			placed = append(placed, engine.Square{Row: row, Col: col})
			p = newPosition(n, placed)
		}
	}
	return p
}

func countOn(t *testing.T, p *position, live []square, guide *relaxation) (solutions int) {
	s := newSearch(p, &effort{t.Context(), math.MaxInt64}, func([]int) bool {
		solutions++
		return true
	})
	s.guide = guide
	s.fill(slices.Clone(live), len(p.rows))
	return solutions
}

func TestRelaxationDropsNoSolution(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	refuted, narrowed := 0, 0
	for range 300 {
		n := 8 + random.IntN(20)
		p := crowd(random, n, n-random.IntN(n/2), n-5-random.IntN(7))
		if p.wipedOut() || len(p.rows) > 13 {
			continue
		}
		safe := p.safeSquares()
		live := newRelaxation(n).settle(safe, &effort{t.Context(), math.MaxInt64}, 2000)
		if got, want := countOn(t, &p, live, nil), countOn(t, &p, safe, nil); got != want {
			t.Fatalf("%v: %d solutions are left of %d", p.columns, got, want)
		}
		if len(live) == 0 {
			refuted++
		} else if len(live) < len(safe) {
			narrowed++
		}
	}
	if refuted < 10 || narrowed < 10 {
		t.Errorf("the relaxation refuted only %d positions and narrowed %d", refuted, narrowed)
	}
}

func TestGuidedSearchMissesNoSolution(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	total := 0
	for range 20 {
		p := crowd(random, 110, 110, 110-fewToGuide-3)
		safe := p.safeSquares()
		want := countOn(t, &p, safe, nil)
		if got := countOn(t, &p, safe, newRelaxation(p.n)); got != want {
			t.Fatalf("%v: %d solutions, want %d", p.columns, got, want)
		}
		total += want
	}
	if total == 0 {
		t.Error("no position had a solution")
	}
}
