package count

import (
	"cmp"
	"slices"
	"sync/atomic"

	"backtrack/engine"
	"backtrack/engine/queens/internal/disjoint"
)

// The quadrants, each numbered as the symmetry that takes it to the north-west.
const (
	northWest = identity
	northEast = flipCols
	southWest = flipRows
	southEast = halfTurn
)

// maxKeptN is the largest board whose quadrants' fillings are listed only once.
// Beyond it they would fill the memory, and matching takes far longer anyway.
const maxKeptN = 19

// A board is a position cut into quadrants. If N is odd its middle row has a
// placed queen, and its middle column goes with the west.
type board struct {
	n         int
	group     []symmetry // those still to be used
	images    uint64     // how many the whole position has
	quadrants [4]quadrant

	northRows, southRows, westCols, eastCols subsets // of the free ones

	members               []disjoint.Set // by diagonal; empty unless quadrants share it
	shared                int            // how many they share
	quarterTurn, halfTurn turn
}

// boards cuts up a position so that every class of its solutions, under its
// symmetries, belongs to one board and is a class under that board's group.
//
// An odd board is split by the queen in its middle row. Unless that stands in
// the centre, it and the queen in the middle column are moved by every
// symmetry, so keeping only the least image of that pair uses the group up.
func (p position) boards() []*board {
	group := p.symmetries()
	images := uint64(len(group))
	if p.n%2 == 0 {
		return []*board{newBoard(p, group, images, p.safe)}
	}
	var boards []*board
	middle := p.n / 2
	for _, choice := range p.choices(middle) {
		across := choice.placed[slices.IndexFunc(choice.placed, func(s engine.Square) bool { return s.Row == middle })]
		if across.Col == middle {
			boards = append(boards, newBoard(choice, group, images, choice.safe))
			continue
		}
		barred := func(down engine.Square) bool {
			return down.Col == middle && slices.ContainsFunc(group, func(g symmetry) bool {
				a, d := g.apply(p.n, across), g.apply(p.n, down)
				if g&transpose != 0 {
					a, d = d, a
				}
				return cmp.Or(a.Col-across.Col, d.Row-down.Row) < 0
			})
		}
		open := func(s engine.Square) bool { return choice.safe(s) && !barred(s) }
		b := newBoard(choice, []symmetry{identity}, images, open)
		if !slices.ContainsFunc(p.placed, barred) && !b.hopeless() {
			boards = append(boards, b)
		}
	}
	return boards
}

func newBoard(p position, group []symmetry, images uint64, open func(engine.Square) bool) *board {
	b := &board{n: p.n, group: group, images: images}
	var squares []engine.Square
	for i := range p.n * p.n {
		if s := (engine.Square{Row: i / p.n, Col: i % p.n}); open(s) {
			squares = append(squares, s)
		}
	}
	b.numberDiagonals(squares)
	for _, s := range squares {
		corner, at := b.locate(s)
		q, lines := &b.quadrants[corner], b.diagonals(s)
		q.open[at.Col] |= 1 << at.Row
		q.diagonals[at.Col][at.Row] = b.members[lines[0]] | b.members[lines[1]]
	}
	for corner := range southEast + 1 {
		q := &b.quadrants[corner]
		q.rows, q.cols = b.free(p, corner)
		if p.n <= maxKeptN {
			q.kept = make([]atomic.Pointer[fillings], q.cols+1)
		}
	}
	first := &b.quadrants[northWest]
	last := &b.quadrants[southEast]
	b.northRows, b.westCols = first.rows.subsets(), first.cols.subsets()
	b.southRows, b.eastCols = last.rows.subsets(), last.cols.subsets()
	return b
}

// locate returns a square's quadrant, and its row and column there.
func (b *board) locate(s engine.Square) (corner symmetry, at engine.Square) {
	if 2*s.Row >= b.n {
		corner |= flipRows
	}
	if 2*s.Col >= b.n {
		corner |= flipCols
	}
	return corner, corner.apply(b.n, s)
}

// free returns the rows and columns of a quadrant that have no placed queen.
func (b *board) free(p position, corner symmetry) (rows, cols pattern) {
	for i := range b.n {
		other, at := b.locate(engine.Square{Row: i, Col: i})
		if (other^corner)&flipRows == 0 &&
			!slices.ContainsFunc(p.placed, func(s engine.Square) bool { return s.Row == i }) {
			rows |= 1 << at.Row
		}
		if (other^corner)&flipCols == 0 &&
			!slices.ContainsFunc(p.placed, func(s engine.Square) bool { return s.Col == i }) {
			cols |= 1 << at.Col
		}
	}
	return rows, cols
}

// hopeless reports whether the middle column needs a queen and can have none.
func (b *board) hopeless() bool {
	north := &b.quadrants[northWest]
	south := &b.quadrants[southWest]
	middle := b.n / 2
	return north.cols>>middle == 1 && north.open[middle]|south.open[middle] == 0
}
