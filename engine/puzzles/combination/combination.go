// Package combination holds the rules for combination sum: reach a target by adding
// up numbers, each as often as you like. A cell is a place in the sum, and a value
// is the number put there.
package combination

import "backtrack/engine/search"

// A Puzzle is a target and the numbers to make it from, which must be positive and
// in ascending order.
type Puzzle struct {
	Numbers []int
	Target  int
}

// Rules returns new rules for the search.
func (p Puzzle) Rules() search.Rules { return &rules{Puzzle: p} }

type rules struct {
	Puzzle
	terms []int
	sum   int
}

func (r *rules) Choose() search.Choice {
	if r.sum == r.Target {
		return search.Choice{Mode: search.Complete}
	}
	return search.Choice{Mode: search.TryEach, Cell: len(r.terms)}
}

// Next never offers less than the term before, so that 2+3 is not found again as 3+2.
func (r *rules) Next(place, after int) int {
	for _, number := range r.Numbers {
		if number > after && (place == 0 || number >= r.terms[place-1]) {
			return number
		}
	}
	return search.NoValue
}

// Legal is the bound: a sum that has passed the target can never come back to it.
func (r *rules) Legal(_, number int) bool { return r.sum+number <= r.Target }

func (r *rules) Place(_, number int) { r.terms, r.sum = append(r.terms, number), r.sum+number }

func (r *rules) Erase(place, number int) { r.terms, r.sum = r.terms[:place], r.sum-number }
