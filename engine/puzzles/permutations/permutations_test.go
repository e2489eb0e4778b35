package permutations_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/puzzles"
	"backtrack/engine/puzzles/internal/brute"
	"backtrack/engine/puzzles/permutations"
)

func Example() {
	for order := range puzzles.Solutions(permutations.Puzzle{Items: 3}.Rules()) {
		fmt.Print(order)
	}
	// Output: [1 2 3][1 3 2][2 1 3][2 3 1][3 1 2][3 2 1]
}

func TestAgainstBruteForce(t *testing.T) {
	for items := range 7 {
		want := brute.Lists(items, items, func(list []int) bool {
			return len(slices.Compact(slices.Sorted(slices.Values(list)))) == items
		})
		require.Equal(t, want, slices.Collect(puzzles.Solutions(permutations.Puzzle{Items: items}.Rules())))
	}
}
