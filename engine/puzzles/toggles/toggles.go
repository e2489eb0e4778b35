// Package toggles holds the rules for switching a program's features on and off,
// when some require or exclude others. A cell is a feature, and a value is Off or On.
package toggles

import (
	"slices"

	"backtrack/engine/search"
)

// The values.
const (
	Off = 1 + iota
	On
)

// A Verb says what a constraint demands.
type Verb uint8

// The verbs.
const (
	Want     Verb = iota // A is on; B is not used
	Requires             // if A is on, so is B
	Excludes             // A and B are not both on
)

// A Constraint ties features, which are numbered from 0.
type Constraint struct {
	Verb Verb
	A, B int
}

// BrokenBy reports whether the settings of the first features break the constraint,
// however the rest are set.
func (c Constraint) BrokenBy(settings []int) bool {
	is := func(feature, value int) bool { return feature < len(settings) && settings[feature] == value }
	switch c.Verb {
	case Want:
		return is(c.A, Off)
	case Requires:
		return is(c.A, On) && is(c.B, Off)
	default:
		return is(c.A, On) && is(c.B, On)
	}
}

// A Puzzle is a number of features and the constraints on them.
type Puzzle struct {
	Features    int
	Constraints []Constraint
}

// Rules returns new rules for the search.
func (p Puzzle) Rules() search.Rules { return &rules{Puzzle: p} }

type rules struct {
	Puzzle
	settings []int
}

func (r *rules) Choose() search.Choice {
	if len(r.settings) == r.Features {
		return search.Choice{Mode: search.Complete}
	}
	return search.Choice{Mode: search.TryEach, Cell: len(r.settings)}
}

func (r *rules) Next(_, after int) int {
	if after == On {
		return search.NoValue
	}
	return after + 1
}

func (r *rules) Legal(_, value int) bool {
	tried := append(slices.Clip(r.settings), value)
	return !slices.ContainsFunc(r.Constraints, func(c Constraint) bool { return c.BrokenBy(tried) })
}

func (r *rules) Place(_, value int) { r.settings = append(r.settings, value) }

func (r *rules) Erase(feature, _ int) { r.settings = r.settings[:feature] }
