package maze_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/puzzles"
	"backtrack/engine/puzzles/internal/brute"
	"backtrack/engine/puzzles/maze"
)

func Example() {
	// Two rows of two squares, with a wall under the top right one.
	p := maze.Puzzle{Width: 2, Start: 0, Exit: 3, Ways: [][]int{
		{maze.Right, maze.Down}, {maze.Left},
		{maze.Up, maze.Right}, {maze.Left},
	}}
	for directions := range puzzles.Solutions(p.Rules()) {
		fmt.Println(slices.Equal(directions, []int{maze.Down, maze.Right}))
	}
	// Output: true
}

func TestAgainstBruteForce(t *testing.T) {
	const width, squares = 3, 6
	rng := rand.New(rand.NewPCG(1, 1))
	step := []int{maze.Up: -width, maze.Right: 1, maze.Down: width, maze.Left: -1}
	for range 100 {
		p := maze.Puzzle{Width: width, Ways: make([][]int, squares), Start: rng.IntN(squares), Exit: rng.IntN(squares)}
		for at := range squares {
			for i, inside := range []bool{at >= width, at%width < width-1, at < squares-width, at%width > 0} {
				if inside && rng.IntN(5) > 0 {
					p.Ways[at] = append(p.Ways[at], maze.Up+i)
				}
			}
		}
		var want [][]int
		for length := range squares {
			want = append(want, brute.Lists(length, maze.Left, func(ways []int) bool {
				at, seen := p.Start, map[int]bool{p.Start: true}
				for _, way := range ways {
					if !slices.Contains(p.Ways[at], way) || seen[at+step[way]] {
						return false
					}
					at += step[way]
					seen[at] = true
				}
				return at == p.Exit
			})...)
		}
		require.ElementsMatch(t, want, slices.Collect(puzzles.Solutions(p.Rules())), "%+v", p)
	}
}
