package colouring_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/puzzles"
	"backtrack/engine/puzzles/colouring"
	"backtrack/engine/puzzles/internal/brute"
)

func Example() {
	ring := [][]int{{4, 1}, {0, 2}, {1, 3}, {2, 4}, {3, 0}}
	for colours := 2; colours <= 3; colours++ {
		ways := slices.Collect(puzzles.Solutions(colouring.Puzzle{Neighbours: ring, Colours: colours}.Rules()))
		fmt.Println(colours, "colours:", len(ways), "ways")
	}
	// Output:
	// 2 colours: 0 ways
	// 3 colours: 30 ways
}

func TestAgainstBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		p := colouring.Puzzle{Neighbours: make([][]int, 1+rng.IntN(6)), Colours: 1 + rng.IntN(4)}
		var borders [][2]int
		for a := range p.Neighbours {
			for b := range a {
				if rng.IntN(2) == 0 {
					borders = append(borders, [2]int{a, b})
					p.Neighbours[a] = append(p.Neighbours[a], b)
					p.Neighbours[b] = append(p.Neighbours[b], a)
				}
			}
		}
		want := brute.Lists(len(p.Neighbours), p.Colours, func(colours []int) bool {
			return !slices.ContainsFunc(borders, func(b [2]int) bool { return colours[b[0]] == colours[b[1]] })
		})
		require.Equal(t, want, slices.Collect(puzzles.Solutions(p.Rules())), "%+v", p)
	}
}
