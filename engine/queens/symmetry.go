package queens

import (
	"slices"

	"backtrack/engine"
	"backtrack/engine/queens/internal/count"
)

// Symmetries are the rotations and reflections that leave a position looking the
// same. An empty board has eight, and every position has the one that moves nothing.
type Symmetries []func(engine.Square) engine.Square

// Symmetries returns those of the placed queens.
func (p Puzzle) Symmetries() Symmetries {
	placed := make(map[engine.Square]bool, len(p.Placed))
	for _, queen := range p.Placed {
		placed[queen] = true
	}
	var kept Symmetries
	for _, symmetry := range count.Symmetries(p.N) {
		movesOff := func(queen engine.Square) bool { return !placed[symmetry(queen)] }
		if !slices.ContainsFunc(p.Placed, movesOff) {
			kept = append(kept, symmetry)
		}
	}
	return kept
}

// Family returns the different solutions that the symmetries make of one, itself
// included, in ascending order.
func (symmetries Symmetries) Family(solution Solution) []Solution {
	family := make([]Solution, len(symmetries))
	for i, symmetry := range symmetries {
		family[i] = make(Solution, len(solution))
		for row, col := range solution {
			queen := symmetry(engine.Square{Row: row, Col: col})
			family[i][queen.Row] = queen.Col
		}
	}
	slices.SortFunc(family, slices.Compare)
	return slices.CompactFunc(family, slices.Equal)
}
