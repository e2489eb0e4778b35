// Package maze holds the rules for walking through a maze. A cell is the square
// that the walker stands on, and a value is the direction taken from it.
package maze

import (
	"slices"

	"backtrack/engine/search"
)

// The directions, in the order that they are tried.
const (
	Up = 1 + iota
	Right
	Down
	Left
)

// A Puzzle is a maze whose squares are numbered in reading order.
type Puzzle struct {
	Width       int
	Ways        [][]int // for each square, the directions with no wall, ascending
	Start, Exit int
}

// Beyond returns the square that lies in a direction from another.
func (p Puzzle) Beyond(square, direction int) int {
	return square + [...]int{Up: -p.Width, Right: 1, Down: p.Width, Left: -1}[direction]
}

// Rules returns new rules for the search.
func (p Puzzle) Rules() search.Rules { return &rules{Puzzle: p, trail: []int{p.Start}} }

type rules struct {
	Puzzle
	trail []int
}

func (r *rules) Choose() search.Choice {
	here := r.trail[len(r.trail)-1]
	if here == r.Exit {
		return search.Choice{Mode: search.Complete}
	}
	if way := r.Next(here, search.NoValue); way != search.NoValue && r.Next(here, way) == search.NoValue {
		return search.Choice{Mode: search.Forced, Cell: here, Value: way} // a corridor
	}
	return search.Choice{Mode: search.TrustEach, Cell: here}
}

func (r *rules) Next(square, after int) int {
	for _, way := range r.Ways[square] {
		if way > after && r.Legal(square, way) {
			return way
		}
	}
	return search.NoValue
}

// Legal keeps the walker from crossing their own trail.
func (r *rules) Legal(square, way int) bool { return !slices.Contains(r.trail, r.Beyond(square, way)) }

func (r *rules) Place(square, way int) { r.trail = append(r.trail, r.Beyond(square, way)) }

func (r *rules) Erase(_, _ int) { r.trail = r.trail[:len(r.trail)-1] }
