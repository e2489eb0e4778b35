package count

import (
	"math/bits"
	"slices"

	"backtrack/engine"
	"backtrack/engine/queens/internal/disjoint"
)

// diagonals numbers the two through a square: the rising ones from 0, and the
// falling ones from 2n-1.
func (b *board) diagonals(s engine.Square) [2]int {
	return [2]int{s.Row + s.Col, 3*b.n - 2 + s.Row - s.Col}
}

// numberDiagonals gives a member to each diagonal that has open squares in more
// than one quadrant. Those on which the two halves most often clash come first.
func (b *board) numberDiagonals(open []engine.Square) {
	squares := make([][4]int, 4*b.n-2)
	for _, s := range open {
		corner, _ := b.locate(s)
		for _, line := range b.diagonals(s) {
			squares[line][corner]++
		}
	}
	var shared []int
	for line, in := range squares {
		if in[0]+in[1]+in[2]+in[3] > slices.Max(in[:]) {
			shared = append(shared, line)
		}
	}
	clashes := func(line int) int {
		in := squares[line]
		return (in[northWest] + in[northEast]) * (in[southWest] + in[southEast])
	}
	slices.SortStableFunc(shared, func(x, y int) int { return clashes(y) - clashes(x) })
	b.members = make([]disjoint.Set, len(squares))
	b.shared = len(shared)
	for i, line := range shared {
		b.members[line] = disjoint.Member(i)
	}
	for _, line := range shared {
		bit := bits.TrailingZeros64(b.members[line])
		b.quarterTurn[bit] = b.members[b.turned(line)]
		b.halfTurn[bit] = b.members[b.turned(b.turned(line))]
	}
}

// turned returns what a diagonal becomes after a quarter turn.
func (b *board) turned(line int) int {
	rising := 2*b.n - 1
	if line < rising {
		return line + rising
	}
	return 2*rising - 1 - line
}

// A turn gives the member that each bit of a set becomes. It means nothing
// unless that rotation is in the board's group.
type turn [64]disjoint.Set

// spares reports whether some diagonals share none with their own image.
func (t *turn) spares(set disjoint.Set) bool {
	for rest := set; rest != 0; rest &= rest - 1 {
		if t[bits.TrailingZeros64(rest)]&set != 0 {
			return false
		}
	}
	return true
}
