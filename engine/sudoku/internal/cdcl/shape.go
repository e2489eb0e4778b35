package cdcl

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
	s := shape{size: n, boxRows: boxRows, boxCols: boxCols, units: make([][]int, 3*n), unitsOf: make([][3]int, n*n), placesOf: make([][3]int, n*n)}
	room := make([]int, 3*n*n)
	for unit := range s.units {
		s.units[unit] = room[unit*n:][:0:n]
	}
	for cell := range n * n {
		row, col := cell/n, cell%n
		s.unitsOf[cell] = [...]int{row, n + col, 2*n + row/boxRows*boxRows + col/boxCols}
		for kind, unit := range s.unitsOf[cell] {
			s.placesOf[cell][kind] = len(s.units[unit])
			s.units[unit] = append(s.units[unit], cell)
		}
	}
	return s
}
