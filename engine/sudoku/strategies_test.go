package sudoku_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"backtrack/engine"
	"backtrack/engine/enginetest"
	"backtrack/engine/search"
	"backtrack/engine/sudoku"
)

const (
	newspaperLine = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	againstRows   = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
)

func ExamplePuzzle_Strategies() {
	p, _ := sudoku.Parse("1..............2")
	s := enginetest.Search(p, engine.Backtracking)
	for range 3 {
		s.Step()
		fmt.Println(p.Tell(engine.Backtracking, s.State()))
	}
	// Output:
	// The first empty cell is row 1, column 2.
	// 1 cannot go in row 1, column 2: that row already has a 1, in column 1.
	// 2 breaks no rule in row 1, column 2: place it and go deeper.
}

func watchToEnd(tb testing.TB, p sudoku.Puzzle, strategy engine.Strategy) search.State {
	tb.Helper()
	s := enginetest.Search(p, strategy)
	if _, err := s.Solve(tb.Context()); err != nil {
		tb.Fatal(err)
	}
	return s.State()
}

func TestWatchedCountersOnTheNewspaperPuzzle(t *testing.T) {
	got := watchToEnd(t, enginetest.Sudoku(t, newspaperLine), engine.Backtracking)
	if got.Steps != 50175 || got.Placements != 4208 || got.Backtracks != 4157 || got.Checks != 37652 {
		t.Errorf("got %+v", got.Counters)
	}
}

func TestWatchedCountersMatchTheTable(t *testing.T) {
	for _, row := range enginetest.Table(t, "sudoku/steps.tsv") {
		if testing.Short() && row["puzzle"] == againstRows {
			continue
		}
		p := enginetest.Sudoku(t, row["puzzle"])
		got := watchToEnd(t, p, engine.Backtracking)
		want := strings.Join([]string{row["placements"], row["backtracks"], row["checks"], row["solution"]}, " ")
		if text := fmt.Sprint(got.Placements, got.Backtracks, got.Checks, p.Board(got)); text != want {
			t.Errorf("got %s, want %s", text, want)
		}
		if masked := watchToEnd(t, p, engine.Bitmask); masked.Placements != got.Placements || masked.Rejections != 0 {
			t.Errorf("bitmask counts %+v, backtracking %+v", masked.Counters, got.Counters)
		}
	}
}

// watchAll exhausts a search, checks each solution and each sentence, and
// returns the number of solutions.
func watchAll(t *testing.T, p sudoku.Puzzle, strategy engine.Strategy) int64 {
	t.Helper()
	s := enginetest.Search(p, strategy)
	told := map[search.Kind]int{}
	for s.Peek().Last.Kind != search.Exhausted {
		kind := s.Step().Kind
		told[kind]++
		if told[kind] < 8 {
			sentence := p.Tell(strategy, s.State())
			if !strings.HasSuffix(sentence, ".") || strings.Contains(sentence, "%!") {
				t.Fatalf("%v, %v: sentence %q", p, strategy, sentence)
			}
		}
		if kind == search.Solved {
			if err := enginetest.CheckSudoku(p, p.Board(s.State())); err != nil {
				t.Fatalf("%v, %v: %v", p, strategy, err)
			}
		}
	}
	return s.Peek().Solutions
}

func TestStrategiesAgreeWithTheInstantSolver(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for round := range 140 {
		size := sudoku.Sizes()[round%len(sudoku.Sizes())]
		empty, strategies := 8+int(size)*3, engine.Strategies()[1:]
		if round%3 == 0 {
			empty, strategies = 3, engine.Strategies()
		}
		p := enginetest.RandomSudoku(rng, size, empty, round%2 == 0 && size <= sudoku.MaxKiller)
		want, err := sudoku.Count(t.Context(), p, 1<<40)
		if err != nil {
			t.Fatal(err)
		}
		for _, strategy := range strategies {
			if got := watchAll(t, p, strategy); got != want {
				t.Fatalf("%v: %v finds %d solutions, the instant solver %d", p, strategy, got, want)
			}
		}
	}
}

func TestWatchedCageSentences(t *testing.T) {
	p := sudoku.New(9)
	p.Givens[80] = 5
	p.Clues = []sudoku.Clue{{Kind: sudoku.Cage, Cells: []int{0, 80}, Value: 12}}
	for value, want := range map[int]string{
		8: "8 is too big: this cage of 12 already holds 5 and needs exactly 7.",
		2: "2 is too small: this cage of 12 already holds 5 and needs exactly 7.",
		5: "5 cannot go in row 1, column 1: this cage of 12 already has a 5.",
	} {
		state, _ := enginetest.Search(p, engine.Backtracking).Rejection(0, value)
		got := p.Tell(engine.Backtracking, state)
		if got != want || len(state.Reason.Lit) != 2 {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
}

func TestWatchedSearchAllocatesNothing(t *testing.T) {
	p := enginetest.RandomSudoku(rand.New(rand.NewPCG(3, 4)), 9, 81, true)
	for _, strategy := range engine.Strategies() {
		s := enginetest.Search(p, strategy)
		run := func() {
			for range 3000 {
				s.Step()
			}
		}
		if allocs := testing.AllocsPerRun(5, run); allocs > 0 {
			t.Errorf("%v allocates %v times in 3,000 steps", strategy, allocs)
		}
	}
}
