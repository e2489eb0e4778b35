package subsets_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/puzzles"
	"backtrack/engine/puzzles/internal/brute"
	"backtrack/engine/puzzles/subsets"
)

func Example() {
	items := []string{"a", "b", "c"}
	for choices := range puzzles.Solutions(subsets.Puzzle{Items: len(items)}.Rules()) {
		var subset []string
		for i, choice := range choices {
			if choice == subsets.In {
				subset = append(subset, items[i])
			}
		}
		fmt.Print(subset)
	}
	// Output: [a b c][a b][a c][a][b c][b][c][]
}

func TestAgainstBruteForce(t *testing.T) {
	for items := range 9 {
		want := brute.Lists(items, 2, func([]int) bool { return true })
		require.Equal(t, want, slices.Collect(puzzles.Solutions(subsets.Puzzle{Items: items}.Rules())))
	}
}
