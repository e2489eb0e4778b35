package sudoku

import (
	"fmt"
	"slices"
)

// A Grid holds a digit or Empty for each cell, in reading order.
type Grid []Digit

// String returns the grid as one line of symbols.
func (g Grid) String() string { return string(g.AppendLine(nil)) }

// AppendLine appends the grid to text as one line of symbols.
func (g Grid) AppendLine(text []byte) []byte {
	start := len(text)
	text = slices.Grow(text, len(g))[:start+len(g)]
	for cell, d := range g {
		text[start+cell] = Symbols[d]
	}
	return text
}

// Filled returns the number of cells that hold a digit.
func (g Grid) Filled() int {
	filled := 0
	for _, d := range g {
		if d != Empty {
			filled++
		}
	}
	return filled
}

// Parse reads a puzzle from exactly the line that [Grid.String] writes. Package
// format reads everything else.
func Parse(line string) (Puzzle, error) {
	sizes := Sizes()
	i := slices.IndexFunc(sizes, func(s Size) bool { return s.Cells() == len(line) })
	if i < 0 {
		return Puzzle{}, fmt.Errorf("no grid has %d cells", len(line))
	}
	p := New(sizes[i])
	for cell, symbol := range line {
		d, ok := DigitOf(symbol)
		if !ok {
			return Puzzle{}, fmt.Errorf("%v holds %q, which is not one of %s",
				p.Size.Square(cell), symbol, Symbols[:p.Size+1])
		}
		p.Givens[cell] = d
	}
	return p, p.Validate()
}
