package format

import (
	"slices"
	"strings"

	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/queens"
)

// queensAt reads a square matrix of only 0 and 1, or of Q and blanks, with some queen on it.
func (c *cover) queensAt(start int) []reading {
	n := len(c.rows[start].widest())
	if n < minCells || n > queens.MaxN || start+n > len(c.rows) {
		return nil
	}
	p := queens.Puzzle{N: n}
	var ones, blanks bool
	for y := range n {
		cells := c.rows[start+y].widest()
		if len(cells) != n {
			return nil
		}
		for x, cell := range cells {
			switch {
			case cell == "1" || strings.EqualFold(cell, "Q"):
				ones = ones || cell == "1"
				p.Placed = append(p.Placed, engine.Square{Row: y, Col: x})
			case !fromOne.isBlank(cell):
				return nil
			case cell != "0":
				blanks = true
			}
			if ones && blanks {
				return nil // a Sudoku in which only 1 is given
			}
		}
	}
	if len(p.Placed) == 0 || len(p.Placed) == n*n {
		return nil
	}
	doc := document.Document{Kind: document.Queens, Queens: p}
	position := part{Item: Item{Line: c.rows[start].line, Document: doc}}
	return []reading{{start: start, end: start + n, parts: []part{position}, fit: snug}}
}

// mayBeQueens reports whether cells could be a row of such a matrix.
func mayBeQueens(cells []string) bool {
	isOther := func(cell string) bool { return !slices.Contains([]string{"0", "1", "Q", "q"}, cell) }
	return !slices.ContainsFunc(cells, isOther) ||
		slices.Contains(cells, "Q") && !slices.ContainsFunc(cells, isNumber)
}
