package engine

import (
	"fmt"
	"strconv"
	"strings"
)

// A Square is a place on a board. Row and Col count from 0 at the top left;
// its name counts from 1, as in "r1c1".
type Square struct{ Row, Col int }

// SquareAt returns the square with a number in reading order, on a board of a width.
func SquareAt(number, width int) Square { return Square{Row: number / width, Col: number % width} }

// String returns the square's name.
func (s Square) String() string {
	return "r" + strconv.Itoa(s.Row+1) + "c" + strconv.Itoa(s.Col+1)
}

// MarshalText returns the square's name.
func (s Square) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a name such as "r4c2" in any letter case.
func (s *Square) UnmarshalText(text []byte) error {
	rest, named := strings.CutPrefix(strings.ToLower(string(text)), "r")
	rowText, colText, _ := strings.Cut(rest, "c")
	row, rowErr := strconv.Atoi(rowText)
	col, colErr := strconv.Atoi(colText)
	if !named || rowErr != nil || colErr != nil || row < 1 || col < 1 {
		return fmt.Errorf("%q is not a cell name such as r4c2", text)
	}
	*s = Square{Row: row - 1, Col: col - 1}
	return nil
}
