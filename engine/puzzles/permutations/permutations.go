// Package permutations holds the rules for listing every order of some items. A
// cell is a place in the order, and a value is an item, from 1.
package permutations

import (
	"slices"

	"backtrack/engine/search"
)

// A Puzzle is a number of items.
type Puzzle struct{ Items int }

// Rules returns new rules for the search.
func (p Puzzle) Rules() search.Rules { return &rules{Puzzle: p} }

type rules struct {
	Puzzle
	order []int
}

func (r *rules) Choose() search.Choice {
	if len(r.order) == r.Items {
		return search.Choice{Mode: search.Complete}
	}
	return search.Choice{Mode: search.TryEach, Cell: len(r.order)}
}

func (r *rules) Next(_, after int) int {
	if after == r.Items {
		return search.NoValue
	}
	return after + 1
}

func (r *rules) Legal(_, item int) bool { return !slices.Contains(r.order, item) }

func (r *rules) Place(_, item int) { r.order = append(r.order, item) }

func (r *rules) Erase(place, _ int) { r.order = r.order[:place] }
