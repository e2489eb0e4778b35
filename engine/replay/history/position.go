package history

import (
	"math"

	"backtrack/engine/search"
)

// A Position is a place in a run: the moment when Count steps have been made.
// With SkipRejected, steps that are [search.Kind.Minor] do not count: rejections,
// removals and arcs.
type Position struct {
	Count        int64
	SkipRejected bool
}

// At returns the position of a step.
func At(step int64) Position { return Position{Count: step} }

// End returns a position that no run reaches.
func End() Position { return At(math.MaxInt64) }

// Moved returns the position that lies some steps after a state, or before it
// if steps is negative. It is never before the start.
func Moved(from *search.State, steps int64, skipRejected bool) Position {
	p := Position{SkipRejected: skipRejected}
	if skipRejected && steps < 0 && from.Last.Kind.Minor() {
		steps++
	}
	p.Count = max(0, p.counted(from)+steps)
	return p
}

func (p Position) counted(state *search.State) int64 {
	if p.SkipRejected {
		return state.Steps - state.MinorSteps()
	}
	return state.Steps
}

// Ahead returns the fewest steps that can take a search from the state to the
// position: 0 if it is there, and less than 0 if it is past it.
func (p Position) Ahead(state *search.State) int64 {
	ahead := p.Count - p.counted(state)
	if ahead == 0 && p.SkipRejected && state.Last.Kind.Minor() {
		return -1
	}
	return ahead
}
