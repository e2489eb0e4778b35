package cdcl

import "backtrack/engine/sudoku/constraint"

// A shape holds what is the same for every puzzle of a size.
type shape struct {
	size     int
	boxRows  int
	boxCols  int
	units    [][]int
	unitsOf  [][3]int // for each cell, its row, column and box
	placesOf [][3]int // and where it is in each
}

func newShape(boxRows, boxCols int) shape {
	n := boxRows * boxCols
	s := shape{size: n, boxRows: boxRows, boxCols: boxCols}
	s.unitsOf = make([][3]int, n*n)
	s.placesOf = make([][3]int, n*n)
	for index, unit := range constraint.Standard(n).Units {
		s.units = append(s.units, unit.Cells)
		for place, cell := range unit.Cells {
			s.unitsOf[cell][unit.Kind] = index
			s.placesOf[cell][unit.Kind] = place
		}
	}
	return s
}
