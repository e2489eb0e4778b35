// Package puzzles gathers small puzzles that run on the unchanged search. Each
// sub-package is only the rules of one, and the example here adds another.
package puzzles

import (
	"iter"

	"backtrack/engine/search"
)

// Solutions yields the [Values] of each solution of new rules. Unlike
// [search.Search.Solve] it cannot be cancelled between two, so it suits small puzzles.
func Solutions(rules search.Rules) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		for s := search.New(rules); s.Step().Kind != search.Exhausted; {
			if state := s.Peek(); state.Last.Kind == search.Solved && !yield(Values(*state)) {
				return
			}
		}
	}
}

// Values returns the values on a search's path, oldest first.
func Values(state search.State) []int {
	values := make([]int, len(state.Path))
	for i, move := range state.Path {
		values[i] = int(move.Value)
	}
	return values
}
