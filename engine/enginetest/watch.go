package enginetest

import (
	"backtrack/engine"
	"backtrack/engine/search"
)

// Search starts one of a puzzle's strategies that runs on the search loop. It
// panics if the puzzle has no such strategy.
func Search(puzzle interface{ Strategies() engine.Offers }, strategy engine.Strategy) *search.Search {
	searcher, err := puzzle.Strategies().Start(strategy)
	if err != nil {
		panic(err)
	}
	return searcher.(*search.Search)
}
