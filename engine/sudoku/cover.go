package sudoku

import (
	"slices"

	"backtrack/engine"
	"backtrack/engine/cover"
	"backtrack/engine/search"
)

// dancingLinks returns its offer, or none if the puzzle has a rule that the matrix
// would leave out, such as a sum.
func (p Puzzle) dancingLinks() engine.Offers {
	if len(p.Clues) > 0 || slices.Contains(p.Regions, NoRegion) {
		return nil
	}
	start := func() search.Searcher {
		if b := newBoard(p); b.broken { // no matrix holds such givens; any search says which they are
			return search.New(&backtracking{b})
		}
		return cover.New(p.matrix)
	}
	const about = "Exact cover: always the cell, or the digit of a unit, with the fewest ways left."
	return engine.Offers{{Strategy: engine.DancingLinks, About: about, Start: start}}
}

// matrix has a column for each cell and for each digit of each unit, and a row for
// each candidate.
func (p Puzzle) matrix() *cover.Matrix {
	model, size := p.Model(), int(p.Size)
	m := &cover.Matrix{}
	for cell := range p.Givens {
		m.Columns = append(m.Columns, cover.Column{Name: "a digit in " + p.CellName(cell), Group: "cells"})
	}
	for _, unit := range model.Units {
		place, group := " in "+unit.String(), "by "+unit.Kind.String()
		for value := 1; value <= size; value++ {
			m.Columns = append(m.Columns, cover.Column{Name: p.ValueName(value) + place, Group: group})
		}
	}
	columns := func(cell, value int) [cover.Width]int32 {
		columns := [cover.Width]int32{int32(cell)}
		for i, unit := range model.UnitsOf[cell] {
			columns[i+1] = int32(len(p.Givens) + unit*size + value - 1)
		}
		return columns
	}
	for cell, given := range p.Givens {
		if given != Empty {
			m.Give(columns(cell, int(given)))
		}
	}
	for cell := range p.Givens {
		for value := 1; value <= size; value++ {
			m.Add(cover.Row{Cell: int32(cell), Value: int32(value), Columns: columns(cell, value)})
		}
	}
	return m
}
