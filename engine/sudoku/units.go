package sudoku

import (
	"slices"
	"sync"
)

// A UnitKind is a row, a column or a box.
type UnitKind uint8

// The kinds of unit.
const (
	Row UnitKind = iota
	Column
	Box
)

// String returns "row", "column" or "box".
func (k UnitKind) String() string { return [...]string{"row", "column", "box"}[k] }

// A Unit is a group of cells that must hold every digit once.
type Unit struct {
	Kind  UnitKind
	Index int // from 0, in reading order among its kind
	Cells []int
}

// A Layout holds a grid's units as tables, so that no other code needs to know
// what a box is. It is shared: do not change it.
type Layout struct {
	Units   []Unit   // the rows, then the columns, then the boxes
	UnitsOf [][3]int // for each cell, its row, column and box in Units
}

var layouts [MaxSize + 1]struct {
	once sync.Once
	Layout
}

// Layout returns the units of a valid size.
func (s Size) Layout() *Layout {
	entry := &layouts[s]
	entry.once.Do(func() { entry.Layout = newLayout(s) })
	return &entry.Layout
}

func newLayout(size Size) Layout {
	n := int(size)
	boxRows, boxCols := size.Box()
	layout := Layout{Units: make([]Unit, 3*n), UnitsOf: make([][3]int, size.Cells())}
	for cell := range size.Cells() {
		at := size.Square(cell)
		box := at.Row/boxRows*boxRows + at.Col/boxCols
		for kind, index := range [...]int{Row: at.Row, Column: at.Col, Box: box} {
			unit := &layout.Units[kind*n+index]
			*unit = Unit{Kind: UnitKind(kind), Index: index, Cells: append(unit.Cells, cell)}
			layout.UnitsOf[cell][kind] = kind*n + index
		}
	}
	return layout
}

// Seen returns a cell and its peers, in reading order.
func (l *Layout) Seen(cell int) []int {
	var seen []int
	for _, unit := range l.UnitsOf[cell] {
		seen = append(seen, l.Units[unit].Cells...)
	}
	slices.Sort(seen)
	return slices.Compact(seen)
}
