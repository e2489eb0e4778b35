// Package sums derives short equations from the cages of a Killer Sudoku by
// the rule of 45: whole units have a known total, so taking the cages away from
// them leaves an equation over the few cells that stick in or out.
package sums

import "slices"

// A Cage is a group of cells whose digits differ and, unless Sum is 0, add up
// to it.
type Cage struct {
	Cells []int
	Sum   int
}

// An Equation says that the digits of Plus, less those of Minus, make Sum.
type Equation struct {
	Plus, Minus Cells
	Sum         int
	// Distinct is set if nothing is subtracted and no two cells may hold the
	// same digit, which makes the equation as good as a cage.
	Distinct bool
}

// Len returns the number of cells in the equation.
func (e Equation) Len() int { return e.Plus.Or(e.Minus).Len() }

// A Deriver finds the equations of puzzles of one shape, and reuses its memory
// from one puzzle to the next.
type Deriver struct {
	total     int // of one unit
	size      int
	regions   []Cells
	unitsOf   []Cells // for each cell, the cells of its three units
	near      []Cells // the same, and those of its cage
	cages     []summed
	straddles []*summed
	found     []Equation
	sorted    []Equation
	seen      map[Equation]struct{}
}

type summed struct {
	cells  Cells
	count  int
	sum    int
	excess int // cells inside the region at hand, less those outside
}

// NewDeriver returns a deriver for grids, up to 16×16, with boxes of this shape.
func NewDeriver(boxRows, boxCols int) *Deriver {
	n := boxRows * boxCols
	d := &Deriver{total: n * (n + 1) / 2, size: n, regions: regions(boxRows, boxCols), seen: map[Equation]struct{}{}}
	for cell := range n * n {
		row, col := cell/n, cell%n
		top, left := row-row%boxRows, col-col%boxCols
		lines := block(n, row, row+1, 0, n).Or(block(n, 0, n, col, col+1))
		d.unitsOf = append(d.unitsOf, lines.Or(block(n, top, top+boxRows, left, left+boxCols)))
	}
	return d
}

// Derive returns equations of at most limit cells that every solution meets,
// shortest first. One with no cells means that there is no solution. The cages
// must not overlap. The result is valid until the next call.
func (d *Deriver) Derive(cages []Cage, limit int) []Equation {
	d.cages, d.found = d.cages[:0], d.found[:0]
	clear(d.seen)
	d.near = append(d.near[:0], d.unitsOf...)
	for _, cage := range cages {
		cells := CellsOf(cage.Cells)
		for _, cell := range cage.Cells {
			d.near[cell] = d.near[cell].Or(cells)
		}
		if cage.Sum != 0 {
			d.cages = append(d.cages, summed{cells: cells, count: len(cage.Cells), sum: cage.Sum})
		}
	}
	for _, region := range d.regions {
		d.deriveFrom(region, limit)
	}
	d.sorted = d.sorted[:0]
	for length := range limit + 1 {
		for i := range d.found {
			if d.found[i].Len() == length {
				d.sorted = append(d.sorted, d.found[i])
			}
		}
	}
	return d.sorted
}

func (d *Deriver) deriveFrom(region Cells, limit int) {
	innies, sum := region, region.Len()/d.size*d.total
	straddles, saved := d.straddles[:0], 0
	for i := range d.cages {
		cage := &d.cages[i]
		if inside := cage.cells.And(region); inside == cage.cells {
			innies, sum = innies.Without(inside), sum-cage.sum
		} else if !inside.Empty() {
			cage.excess = 2*inside.Len() - cage.count
			saved += max(0, cage.excess)
			straddles = append(straddles, cage)
		}
	}
	d.straddles = straddles
	if innies.Len()-saved > limit {
		return
	}
	// A cage across the border counts by its inside or, subtracted, by its
	// outside. Take the smaller side with ties either way, then only insides,
	// then only outsides.
	for _, threshold := range [...]int{0, -1, d.size, -d.size} {
		flipped, rest := Cells{}, sum
		for _, cage := range straddles {
			if cage.excess > threshold {
				flipped, rest = flipped.Or(cage.cells), rest-cage.sum
			}
		}
		plus := innies.Without(flipped)
		minus := flipped.Without(region)
		if n := plus.Or(minus).Len(); n <= limit && (n > 0 || rest != 0) {
			d.keep(Equation{Plus: plus, Minus: minus, Sum: rest})
		}
	}
}

func (d *Deriver) keep(e Equation) {
	if slices.Compare(e.Plus.words(), e.Minus.words()) < 0 {
		e = Equation{Plus: e.Minus, Minus: e.Plus, Sum: -e.Sum}
	}
	if _, known := d.seen[e]; !known {
		d.seen[e] = struct{}{}
		e.Distinct = e.Minus.Empty()
		for cell := range e.Plus.All() {
			e.Distinct = e.Distinct && e.Plus.Without(d.near[cell]).Empty()
		}
		d.found = append(d.found, e)
	}
}
