package queens_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"testing/synctest"

	"backtrack/engine"
	"backtrack/engine/enginetest"
	"backtrack/engine/queens"
)

func counted(tb testing.TB, p queens.Puzzle, opts queens.CountOptions) queens.Totals {
	tb.Helper()
	totals, err := queens.Count(tb.Context(), p, opts)
	if err != nil {
		tb.Fatal(err)
	}
	return totals
}

// checkTotals counts the puzzle whole, and in shares that must add up.
func checkTotals(t *testing.T, p queens.Puzzle, want queens.Totals, shares int) {
	t.Helper()
	if got := counted(t, p, queens.CountOptions{}); got != want {
		t.Fatalf("%v: counted %+v, want %+v", p, got, want)
	}
	var sum queens.Totals
	for i := range shares {
		share := counted(t, p, queens.CountOptions{Jobs: 1, Part: queens.Part{Index: i + 1, Of: shares}})
		sum.All += share.All
		sum.Fundamental += share.Fundamental
	}
	if sum != want {
		t.Fatalf("%v: %d shares add up to %+v, want %+v", p, shares, sum, want)
	}
}

func TestCountMatchesPublishedTotals(t *testing.T) {
	for _, row := range enginetest.Table(t, "queens/queens.tsv") {
		n, _ := strconv.Atoi(row["n"])
		if n > 14 {
			break
		}
		var want queens.Totals
		if _, err := fmt.Sscan(row["total"]+" "+row["fundamental"], &want.All, &want.Fundamental); err != nil {
			t.Fatal(err)
		}
		checkTotals(t, queens.Puzzle{N: n}, want, 7)
	}
}

func TestCountWithoutVectors(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("the other tests already use the portable kernels")
	}
	again := exec.CommandContext(t.Context(), os.Args[0], "-test.run=TestCount(MatchesPublishedTotals|ScatteredQueens)")
	again.Env = append(os.Environ(), "GODEBUG=cpu.avx2=off")
	if output, err := again.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}

func TestCountEmptyBoardsAndLoneQueens(t *testing.T) {
	for n := 1; n <= 8; n++ {
		p := queens.Puzzle{N: n}
		checkTotals(t, p, naiveTotals(p), 40)
		for i := range n * n {
			p.Placed = []engine.Square{{Row: i / n, Col: i % n}}
			checkTotals(t, p, naiveTotals(p), 3)
		}
	}
}

func TestCountScatteredQueens(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 80 {
		n := 6 + random.IntN(24)
		p := scattered(random, n, max(0, n-4-random.IntN(8)))
		checkTotals(t, p, naiveTotals(p), 1+random.IntN(4))
	}
}

func TestCountPositionsThatTurnIntoThemselves(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	folded := 0
	for range 120 {
		n := 8 + random.IntN(22)
		p := rotational(random, n, n-11, 1+random.IntN(2))
		want := naiveTotals(p)
		checkTotals(t, p, want, 3)
		if want.Fundamental < want.All {
			folded++
		}
	}
	if folded < 20 {
		t.Errorf("only %d positions had solutions that are images of each other", folded)
	}
}

// Every solution has one queen in a given row, so this checks boards too large
// for the naive counter against each other.
func TestCountAddsUpOverARow(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, size := range [][2]int{{13, 0}, {18, 5}, {21, 8}, {23, 10}, {24, 11}} {
		p := scattered(random, size[0], size[1]+1)
		row := p.Placed[size[1]].Row
		sum := uint64(0)
		for col := range p.N {
			p.Placed[size[1]] = engine.Square{Row: row, Col: col}
			sum += counted(t, p, queens.CountOptions{}).All
		}
		p.Placed = p.Placed[:size[1]]
		if all := counted(t, p, queens.CountOptions{}).All; all != sum || all == 0 {
			t.Errorf("%v: counted %d, but %d square by square", p, all, sum)
		}
	}
}

func TestCountLargestBoardWithFewRowsLeft(t *testing.T) {
	p := staircase(queens.MaxN)
	p.Placed = p.Placed[7:]
	checkTotals(t, p, naiveTotals(p), 2)
}

func TestCountRefuses(t *testing.T) {
	eight := queens.Puzzle{N: 8}
	for name, c := range map[string]struct {
		puzzle queens.Puzzle
		opts   queens.CountOptions
	}{
		"too large":     {puzzle: queens.Puzzle{N: queens.MaxCountN + 1}},
		"too few given": {puzzle: queens.Puzzle{N: queens.MaxCountN + 2, Placed: nauck().Placed[:1]}},
		"off the board": {puzzle: queens.Puzzle{N: 4, Placed: nauck().Placed}},
		"part 0 of 2":   {eight, queens.CountOptions{Part: queens.Part{Of: 2}}},
		"part 3 of 2":   {eight, queens.CountOptions{Part: queens.Part{Index: 3, Of: 2}}},
		"negative jobs": {eight, queens.CountOptions{Jobs: -1}},
	} {
		if totals, err := queens.Count(t.Context(), c.puzzle, c.opts); err == nil {
			t.Errorf("%s: counted %+v", name, totals)
		}
	}
}

func TestCountProgressRisesToOne(t *testing.T) {
	clashing := queens.Puzzle{N: 8, Placed: []engine.Square{{Row: 0, Col: 0}, {Row: 1, Col: 1}}}
	for _, p := range []queens.Puzzle{{N: 2}, {N: 12}, clashing} {
		var seen []float64
		counted(t, p, queens.CountOptions{Progress: func(done float64) { seen = append(seen, done) }})
		if len(seen) == 0 || !slices.IsSorted(seen) || seen[0] <= 0 || seen[len(seen)-1] != 1 {
			t.Errorf("%v: progress was %v", p, seen)
		}
	}
}

// The bubble fails the test if a goroutine outlives the count.
func TestCountStopsWhenCancelled(t *testing.T) {
	walked := staircase(28)
	walked.Placed = walked.Placed[:12]
	for _, p := range []queens.Puzzle{{N: 18}, {N: 19}, walked} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			calls := 0
			totals, err := queens.Count(ctx, p, queens.CountOptions{Progress: func(float64) { calls++; cancel() }})
			if !errors.Is(err, context.Canceled) || totals != (queens.Totals{}) || calls != 1 {
				t.Errorf("N=%d: got %+v, %v after %d reports", p.N, totals, err, calls)
			}
		})
	}
}

func TestPartText(t *testing.T) {
	for text, want := range map[string]queens.Part{
		"2/8": {Index: 2, Of: 8}, "1 / 1": {Index: 1, Of: 1},
		"": {}, "3": {}, "0/4": {}, "5/4": {}, "0/0": {}, "-1/2": {}, "1/2/3": {}, "a/b": {},
	} {
		var got queens.Part
		if err := got.UnmarshalText([]byte(text)); got != want || (err != nil) != (want == queens.Part{}) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func BenchmarkCount(b *testing.B) {
	for n := 14; n <= 18; n++ {
		for _, jobs := range slices.Compact([]int{1, runtime.GOMAXPROCS(0)}) {
			b.Run("N="+strconv.Itoa(n)+"/jobs="+strconv.Itoa(jobs), func(b *testing.B) {
				for b.Loop() {
					counted(b, queens.Puzzle{N: n}, queens.CountOptions{Jobs: jobs})
				}
			})
		}
	}
}
