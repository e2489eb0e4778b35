package race

import (
	"slices"

	"backtrack/engine"
)

// Entrants returns the offers of the chosen strategies, each once, leaving out any
// that a puzzle lacks. If that leaves none, it returns the usual ones: the five of
// [engine.Strategies], with built ones in place of those that the puzzle lacks,
// after the user's own program if there is one.
func Entrants(offers engine.Offers, chosen []engine.Strategy) engine.Offers {
	if entrants := offered(offers, chosen); len(entrants) > 0 {
		return entrants
	}
	usual := offered(offers, append(engine.Strategies(),
		engine.Switches{Backjump: true}.Strategy(),
		engine.Switches{Inference: engine.ForwardChecking}.Strategy(),
		engine.Switches{Inference: engine.ForwardChecking, Order: engine.MRVOrder}.Strategy(),
		engine.Switches{Inference: engine.ArcConsistency}.Strategy(),
	))
	if len(usual) == 0 {
		return offers
	}
	own := offered(offers, []engine.Strategy{engine.Program})
	return append(own, usual[:min(len(usual), len(engine.Strategies()))]...)
}

func offered(offers engine.Offers, strategies []engine.Strategy) (found engine.Offers) {
	for i, strategy := range strategies {
		if offer, err := offers.Find(strategy); err == nil && !slices.Contains(strategies[:i], strategy) {
			found = append(found, offer)
		}
	}
	return found
}
