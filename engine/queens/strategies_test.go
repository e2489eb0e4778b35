package queens_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"backtrack/engine"
	"backtrack/engine/enginetest"
	"backtrack/engine/queens"
	"backtrack/engine/search"
)

func ExamplePuzzle_Strategies() {
	p := queens.Puzzle{N: 8}
	s := enginetest.Search(p, engine.Backtracking)
	for !s.Step().Kind.Ends() {
		continue
	}
	state := s.State()
	fmt.Println(p.Board(state), state.Placements, state.Backtracks, state.Checks)
	// Output: [0 4 7 5 2 6 1 3] 113 105 876
}

func TestWatchedCountersMatchTheTable(t *testing.T) {
	for _, row := range enginetest.Table(t, "queens/queens.tsv") {
		n, _ := strconv.Atoi(row["n"])
		if testing.Short() && n > 21 || n > 29 { // 30 queens take 1.8 billion steps
			break
		}
		p := queens.Puzzle{N: n}
		s := enginetest.Search(p, engine.Backtracking)
		found, _ := s.Solve(t.Context())
		columns := []string{"-"}
		if found {
			columns = nil
			for _, col := range p.Board(s.State()) {
				columns = append(columns, strconv.Itoa(col+1))
			}
		}
		got := fmt.Sprintln(strings.Join(columns, " "), s.Peek().Placements, s.Peek().Checks)
		if want := fmt.Sprintln(row["first_solution"], row["placements"], row["squares_tested"]); got != want {
			t.Errorf("N=%d: got %s, want %s", n, got, want)
		}
	}
}

func TestStrategiesAgreeWithTheCounter(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for round := range 90 {
		p := enginetest.RandomQueens(rng, round%9+1)
		want, err := queens.Count(t.Context(), p, queens.CountOptions{})
		if err != nil {
			t.Fatal(err)
		}
		for _, strategy := range engine.Strategies() {
			if strategy == engine.BruteForce && p.N > 5 {
				continue
			}
			s := enginetest.Search(p, strategy)
			for s.Step().Kind != search.Exhausted {
				state := *s.Peek()
				if state.Steps < 100 && !strings.HasSuffix(p.Tell(strategy, state), ".") {
					t.Fatalf("%v, %v: no sentence for %+v", p, strategy, state)
				}
				if state.Last.Kind != search.Solved {
					continue
				}
				if err := enginetest.CheckQueens(p, p.Board(state)); err != nil {
					t.Fatalf("%v, %v: %v", p, strategy, err)
				}
			}
			if got := s.Peek().Solutions; uint64(got) != want.All {
				t.Fatalf("%v: %v finds %d solutions, the counter %d", p, strategy, got, want.All)
			}
		}
	}
}

func TestWatchedMasksSpanSeveralWords(t *testing.T) {
	for _, n := range []int{63, 64, 65, 128, 130} {
		p := queens.Puzzle{N: n}
		checked := enginetest.Search(p, engine.Backtracking)
		masked := enginetest.Search(p, engine.Bitmask)
		for checked.Peek().Placements < 2000 {
			if step := checked.Step(); step.Kind != search.Reject && step != masked.Step() {
				t.Fatalf("N=%d: bitmask did %+v where backtracking did %+v", n, masked.Peek().Last, step)
			}
		}
		standing := queens.Puzzle{N: n, Placed: p.Standing(masked.Peek().Path)}
		if clashes := standing.Clashes(); len(clashes) > 0 {
			t.Errorf("N=%d: %v attack each other", n, clashes)
		}
	}
}
