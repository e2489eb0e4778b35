// Package colouring holds the rules for colouring a graph or a map so that no two
// neighbours match. A cell is a region, and a value is a colour, from 1.
package colouring

import "backtrack/engine/search"

// A Puzzle is a graph and a number of colours.
type Puzzle struct {
	Neighbours [][]int // of each region; a border is listed from both its sides
	Colours    int
}

// Clash finds a neighbour of a region that has a colour, given the colours of the
// first regions.
func (p Puzzle) Clash(painted []int, region, colour int) (neighbour int, found bool) {
	for _, neighbour := range p.Neighbours[region] {
		if neighbour < len(painted) && painted[neighbour] == colour {
			return neighbour, true
		}
	}
	return 0, false
}

// Rules returns new rules for the search.
func (p Puzzle) Rules() search.Rules { return &rules{Puzzle: p} }

type rules struct {
	Puzzle
	painted []int
}

func (r *rules) Choose() search.Choice {
	if len(r.painted) == len(r.Neighbours) {
		return search.Choice{Mode: search.Complete}
	}
	return search.Choice{Mode: search.TryEach, Cell: len(r.painted)}
}

func (r *rules) Next(_, after int) int {
	if after >= r.Colours {
		return search.NoValue
	}
	return after + 1
}

func (r *rules) Legal(region, colour int) bool {
	_, found := r.Clash(r.painted, region, colour)
	return !found
}

func (r *rules) Place(_, colour int) { r.painted = append(r.painted, colour) }

func (r *rules) Erase(region, _ int) { r.painted = r.painted[:region] }
