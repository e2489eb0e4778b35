package engine

import (
	"fmt"
	"strings"

	"backtrack/engine/search"
)

// An Offer is a strategy that one puzzle can be searched with.
type Offer struct {
	Strategy Strategy
	// About says in a line how the strategy goes about this kind of puzzle.
	About string
	// Start returns a new searcher at step 0. All that it returns make the same
	// steps and share nothing that changes.
	Start func() search.Searcher
	// Vary, if set, returns the offer of any strategy of the same [Strategy.Family].
	Vary func(Strategy) Offer
}

// Offers are a puzzle's strategies, in the order of a menu. There is at least one.
type Offers []Offer

// LoopOffer returns the offer of a strategy that is the search loop on some rules.
func LoopOffer(strategy Strategy, about string, rules func() search.Rules) Offer {
	start := func() search.Searcher { return search.New(rules()) }
	return Offer{Strategy: strategy, About: about, Start: start}
}

// OnlyBacktracking returns the offers of a puzzle that has one set of rules. The
// function must return new rules at each call.
func OnlyBacktracking(rules func() search.Rules) Offers {
	const about = "The first undecided thing, its candidates in order, each checked against the choices so far."
	return Offers{LoopOffer(Backtracking, about, rules)}
}

// Find returns the offer of a strategy, or an error that names those there are.
func (offers Offers) Find(strategy Strategy) (Offer, error) {
	var names []string
	for _, offer := range offers {
		if offer.Strategy == strategy {
			return offer, nil
		}
		if offer.Vary != nil && offer.Strategy.Family() == strategy.Family() {
			return offer.Vary(strategy), nil
		}
		names = append(names, offer.Strategy.String())
	}
	return Offer{}, fmt.Errorf("this puzzle has no strategy %q: use %s", strategy, strings.Join(names, ", "))
}

// Start returns a new searcher for a strategy, or the error of [Offers.Find].
func (offers Offers) Start(strategy Strategy) (search.Searcher, error) {
	offer, err := offers.Find(strategy)
	if err != nil {
		return nil, err
	}
	return offer.Start(), nil
}
