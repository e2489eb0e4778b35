package csp

import (
	"sync"

	"backtrack/engine"
	"backtrack/engine/search"
	"backtrack/engine/words"
)

// Offers returns the ways to watch a search of a problem.
func Offers(problem *Problem) engine.Offers {
	build := func() *Problem { return problem }
	custom := Offer(build)
	plain := custom.Vary(engine.Switches{}.Strategy())
	return engine.Offers{
		{Strategy: engine.Backtracking, About: plain.About, Start: plain.Start}, MinConflictsOffer(build), custom,
	}
}

// Offer returns the offer of [engine.Custom], which varies to any switches. The
// problem is built when a search first starts.
func Offer(build func() *Problem) engine.Offer {
	shared := sync.OnceValue(func() *network { return newNetwork(build()) })
	var vary func(engine.Strategy) engine.Offer
	vary = func(strategy engine.Strategy) engine.Offer {
		switches, _ := strategy.Switches()
		start := func() search.Searcher { return shared().start(switches) }
		return engine.Offer{Strategy: strategy, About: words.Switched(switches), Start: start, Vary: vary}
	}
	return vary(engine.Custom)
}

// New returns a search of a problem that has not yet made a step.
func New(problem *Problem, switches engine.Switches) *Searcher {
	return newNetwork(problem).start(switches)
}

// Tell says what the last step of a search of the problem did, and why.
func (p *Problem) Tell(state search.State) string {
	assignment := func(cell, value int) string { return p.CellName(cell) + " = " + p.ValueOf(cell, value) }
	if sentence, ok := words.OtherWay(p.CellName, assignment, state); ok {
		return sentence
	}
	return words.Textbook{Cell: p.CellName, Value: p.ValueOf}.Tell(state)
}
