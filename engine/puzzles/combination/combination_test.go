package combination_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/puzzles"
	"backtrack/engine/puzzles/combination"
	"backtrack/engine/puzzles/internal/brute"
)

func Example() {
	for terms := range puzzles.Solutions(combination.Puzzle{Numbers: []int{2, 3, 5}, Target: 8}.Rules()) {
		fmt.Println(terms)
	}
	// Output:
	// [2 2 2 2]
	// [2 3 3]
	// [3 5]
}

func TestAgainstBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		p := combination.Puzzle{Target: 1 + rng.IntN(12)}
		for _, n := range rng.Perm(9)[:1+rng.IntN(4)] {
			p.Numbers = append(p.Numbers, n+1)
		}
		slices.Sort(p.Numbers)
		var want [][]int
		brute.Lists(len(p.Numbers), p.Target+1, func(uses []int) bool { // each number, from no times to Target times
			var terms []int
			sum := 0
			for i, number := range p.Numbers {
				terms = append(terms, slices.Repeat([]int{number}, uses[i]-1)...)
				sum += number * (uses[i] - 1)
			}
			if sum == p.Target {
				want = append(want, terms)
			}
			return false
		})
		require.ElementsMatch(t, want, slices.Collect(puzzles.Solutions(p.Rules())), "%+v", p)
	}
}
