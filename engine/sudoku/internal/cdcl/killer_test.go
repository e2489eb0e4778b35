package cdcl_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"backtrack/engine/sudoku/internal/cdcl"
	"backtrack/engine/sudoku/internal/killer"
	"backtrack/engine/sudoku/internal/sums"
)

// randomKiller cuts a 9×9 solution into runs of cells that wind through it, and
// leaves the last uncaged.
func randomKiller(t *testing.T, rng *rand.Rand, longest int) []sums.Cage {
	var solution []uint8
	for solution == nil {
		candidates := make([]uint32, 81)
		for cell := range candidates {
			candidates[cell] = (rng.Uint32() | rng.Uint32()) & 511
		}
		err := killer.New().Enumerate(t.Context(), candidates, nil, func(digits []uint8) bool {
			solution = digits
			return false
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	var cages []sums.Cage
	var cage sums.Cage
	var digits, want int
	for step := range 81 {
		row, col := (step/27*3+step%3+1)%9, (step%27/3+step/27)%9
		digit := int(solution[row*9+col])
		if len(cage.Cells) > want || digits>>digit&1 != 0 {
			cages = append(cages, cage)
			cage = sums.Cage{}
			digits = 0
			want = 2 + rng.IntN(longest-2)
		}
		cage.Cells = append(cage.Cells, row*9+col)
		cage.Sum += digit
		digits |= 1 << digit
	}
	return cages
}

// Nothing calls the general solver for 9×9, which makes the two a check on each
// other over searches long enough to restart and to forget clauses.
func TestCountsAsTheKillerSolverDoes(t *testing.T) {
	const limit = 20000
	rng := rand.New(rand.NewPCG(1, 2))
	learner := cdcl.New(3, 3)
	searcher := killer.New()
	blank, finished := slices.Repeat([]uint32{511}, 81), 0
	for range 6 {
		cages := randomKiller(t, rng, 7)
		var got, want int
		counting := func(count *int) func([]uint8) bool {
			return func([]uint8) bool {
				*count++
				return *count < limit
			}
		}
		if err := learner.Enumerate(t.Context(), blank, cages, counting(&got)); err != nil {
			t.Fatal(err)
		}
		if err := searcher.Enumerate(t.Context(), blank, cages, counting(&want)); err != nil {
			t.Fatal(err)
		}
		if got != want {
			t.Fatalf("%v: %d solutions, but the killer solver finds %d", cages, got, want)
		}
		if 0 < got && got < limit {
			finished++
		}
	}
	if finished == 0 {
		t.Error("no puzzle had few enough solutions to count them all")
	}
}
