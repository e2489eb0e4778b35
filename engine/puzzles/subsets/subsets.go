// Package subsets holds the rules for listing every subset of some items: a free
// choice, with nothing to check. A cell is an item, and a value is In or Out.
package subsets

import "backtrack/engine/search"

// The values.
const (
	In = 1 + iota
	Out
)

// A Puzzle is a number of items.
type Puzzle struct{ Items int }

// Rules returns new rules for the search.
func (p Puzzle) Rules() search.Rules { return &rules{Puzzle: p} }

type rules struct {
	Puzzle
	decided int
}

func (r *rules) Choose() search.Choice {
	if r.decided == r.Items {
		return search.Choice{Mode: search.Complete}
	}
	return search.Choice{Mode: search.TrustEach, Cell: r.decided}
}

func (r *rules) Next(_, after int) int {
	if after == Out {
		return search.NoValue
	}
	return after + 1
}

func (r *rules) Legal(_, _ int) bool { return true }

func (r *rules) Place(_, _ int) { r.decided++ }

func (r *rules) Erase(_, _ int) { r.decided-- }
