package local

import (
	"backtrack/engine"
	"backtrack/engine/search"
)

// Offer returns min-conflicts, with any seed, on the empty boards that a function makes.
func Offer(about string, board func() Board) engine.Offer {
	var vary func(engine.Strategy) engine.Offer
	vary = func(strategy engine.Strategy) engine.Offer {
		seed, _ := strategy.Seed()
		start := func() search.Searcher { return New(board(), seed) }
		return engine.Offer{Strategy: strategy, About: about, Start: start, Vary: vary}
	}
	return vary(engine.MinConflicts)
}
