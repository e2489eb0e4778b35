package words_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/puzzles"
	"backtrack/engine/puzzles/internal/brute"
	"backtrack/engine/puzzles/words"
)

func Example() {
	p := words.Puzzle{Word: []rune("TREE"), Width: 3, Grid: []rune("" +
		"TRE" +
		"AEX" +
		"BEC")}
	for squares := range puzzles.Solutions(p.Rules()) {
		fmt.Println(squares)
	}
	// Output: [1 2 5 8]
}

func TestAgainstBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	letters := func(n int) (text []rune) {
		for range n {
			text = append(text, 'A'+rng.Int32N(2))
		}
		return text
	}
	for range 200 {
		width := 1 + rng.IntN(3)
		p := words.Puzzle{Word: letters(1 + rng.IntN(4)), Grid: letters(width * (1 + rng.IntN(3))), Width: width}
		want := brute.Lists(len(p.Word), len(p.Grid), func(squares []int) bool {
			for i, square := range squares {
				if p.Grid[square-1] != p.Word[i] || slices.Index(squares, square) != i {
					return false
				}
				before := squares[max(i-1, 0)]
				low, high := min(before, square), max(before, square)
				if i > 0 && high-low != width && (high-low != 1 || low%width == 0) {
					return false
				}
			}
			return true
		})
		require.Equal(t, want, slices.Collect(puzzles.Solutions(p.Rules())), "%+v", p)
	}
}
