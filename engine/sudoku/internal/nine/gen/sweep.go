package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A board is the address of nine's board. Its methods follow that type's fields.
type board struct{ base reg.Register }

func (b board) vector(i int) operand.Mem { return operand.Mem{Base: b.base, Disp: 32 * i} }

func (b board) cell(box, row, col int) operand.Mem {
	return b.vector(box/3*27 + box%3*3 + row*9 + col)
}
func (b board) has(box, triad int) operand.Mem  { return b.vector(81 + box*6 + triad) }
func (b board) free(box, triad int) operand.Mem { return b.vector(135 + box*6 + triad) }
func (b board) fresh() operand.Mem              { return b.vector(189) }
func (b board) sum() operand.Mem                { return b.vector(190) }

// The first triad of a box in each direction.
const rows, cols = 0, 3

// A sweeper emits the sweep that nine's sweepWords describes, with its rules.
//
// A box's nine cells stay in registers from its first rule to its last, which
// leaves seven for the rest. The code is straight, and nearly every instruction
// is one of the simple kind that a processor runs three or four to a cycle.
type sweeper struct {
	board
	all, nearlyAll, one, minusOne operand.Mem
	lowest, solved, total         operand.Mem // the tally

	box     int
	visited [9]bool
	cells   [3][3]vec
}

func sweep() {
	s := sweeper{
		all: constant("all", 0x1ff), nearlyAll: constant("nearlyAll", 0x1fe),
		one: constant("one", 1), minusOne: constant("minusOne", 0xffff),
	}
	build.TEXT("sweepAVX2", build.NOSPLIT, "func(cells *[81][16]uint16) (dead, solved, stuck uint32)")
	build.Pragma("noescape")
	build.Doc("sweepAVX2 is sweepWords for all 16 lanes of the board that starts with cells.")
	s.base = build.Load(build.Param("cells"), build.GP64())
	s.lowest, s.solved, s.total = s.vector(191), s.vector(192), s.vector(193)
	for shift := range 3 {
		for band := range 3 {
			s.box = band*3 + (band+shift)%3
			s.narrowByLines()
			s.narrowByBox(rows)
			s.settle(s.narrowByBox(cols))
			s.visited[s.box] = true
		}
	}
	s.report()
}

// neighbours combines what the other two triads of a line know. In a fresh lane,
// those that this sweep has not reached yet know nothing.
func (s *sweeper) neighbours(triad int, field func(box, triad int) operand.Mem, combine func(a, b vec) vec) vec {
	a, b := s.box/3*3+(s.box+1)%3, s.box/3*3+(s.box+2)%3
	if triad >= cols {
		a, b = (s.box+3)%9, (s.box+6)%9
	}
	if s.visited[a] {
		a, b = b, a
	}
	switch first := load(field(a, triad)); {
	case s.visited[a]:
		return combine(first, field(b, triad))
	case s.visited[b]:
		return combine(or(first, s.fresh()), field(b, triad))
	default:
		return or(combine(first, field(b, triad)), s.fresh())
	}
}

// triad returns the cells of one of the box's triads.
func (s *sweeper) triad(t int) [3]*vec {
	if t < cols {
		return [3]*vec{&s.cells[t][0], &s.cells[t][1], &s.cells[t][2]}
	}
	return [3]*vec{&s.cells[0][t-cols], &s.cells[1][t-cols], &s.cells[2][t-cols]}
}

func (s *sweeper) union(t int) vec {
	cells := s.triad(t)
	return or(or(*cells[0], *cells[1]), *cells[2])
}

// narrowByLines loads the box and applies rule 1 along its lines.
func (s *sweeper) narrowByLines() {
	build.Commentf("Box %d", s.box+1)
	var colKeeps [3]vec
	for col := range 3 {
		colKeeps[col] = s.neighbours(cols+col, s.free, and)
	}
	for row := range 3 {
		rowKeeps := s.neighbours(row, s.free, and)
		for col := range 3 {
			s.cells[row][col] = and(rowKeeps, and(colKeeps[col], s.cell(s.box, row, col)))
		}
	}
}

// narrowByBox applies rules 2, 1 and 3 to the rows or the columns, and returns
// what is free in each. That of the rows waits in memory.
func (s *sweeper) narrowByBox(first int) [3]vec {
	a := s.union(first)
	b := s.union(first + 1)
	c := s.union(first + 2)
	free := [3]vec{or(b, c), or(a, c), or(a, b)}
	for i := range 3 {
		free[i] = and(free[i], s.neighbours(first+i, s.has, or))
	}
	for i := range 3 {
		// Setting the two lowest clear bits fills the set unless three were clear.
		filled := or(add(free[i], s.one), free[i])
		filled = or(add(filled, s.one), filled)
		crowded := remove(greater(filled, s.nearlyAll), free[i])
		keeps := remove(crowded, and(free[(i+1)%3], free[(i+2)%3]))
		for _, cell := range s.triad(first + i) {
			*cell = and(*cell, keeps)
		}
		if first == rows {
			store(free[i], s.free(s.box, i))
		}
	}
	return free
}

// settle applies rules 4 and 5, and stores the box.
func (s *sweeper) settle(colFree [3]vec) {
	for row := range 3 {
		for col := range 3 {
			free := or(colFree[col], s.free(s.box, row))
			s.cells[row][col] = remove(remove(equal(free, s.all), free), s.cells[row][col])
			store(s.cells[row][col], s.cell(s.box, row, col))
		}
	}
	for t := range 6 {
		store(s.union(t), s.has(s.box, t))
	}
	lowest := s.cells[0][0]
	for i := 1; i < 9; i++ {
		lowest = least(lowest, s.cells[i/3][i%3])
	}
	s.tally(s.lowest, least, lowest)

	for i := range 9 {
		// x^(x-1) exceeds x-1 only if x has one bit, and then by x.
		cell := &s.cells[i/3][i%3]
		below := add(*cell, s.minusOne)
		*cell = excess(xor(*cell, below), below)
	}
	for col := range 3 {
		colFree[col] = remove(s.union(cols+col), colFree[col])
		store(colFree[col], s.free(s.box, cols+col))
	}
	total := add(add(colFree[0], colFree[1]), colFree[2])
	var placed [3]vec
	for row := range 3 {
		placed[row] = s.union(row)
		free := remove(placed[row], s.free(s.box, row))
		store(free, s.free(s.box, row))
		total = add(total, free)
	}
	s.tally(s.solved, and, or(or(placed[0], placed[1]), placed[2]))
	s.tally(s.total, add, total)
}

// tally combines a box's value with those of the boxes before it.
func (s *sweeper) tally(sofar operand.Mem, combine func(a, b vec) vec, value vec) {
	if s.visited[0] {
		value = combine(value, sofar)
	}
	store(value, sofar)
}

func (s *sweeper) report() {
	build.Comment("The outcome")
	total := load(s.total)
	zero := xor(total, total)
	build.Store(laneSet(equal(zero, s.lowest)), build.Return("dead"))
	build.Store(laneSet(equal(load(s.solved), s.all)), build.Return("solved"))
	build.Store(laneSet(equal(or(xor(total, s.sum()), s.fresh()), zero)), build.Return("stuck"))
	store(total, s.sum())
	store(zero, s.fresh())
	build.VZEROUPPER()
	build.RET()
}
