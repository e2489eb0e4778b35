package document

import (
	"encoding/json"
	"strconv"

	"backtrack/engine/queens"
	"backtrack/engine/sudoku"
)

// A Solution is a grid, or the columns of queens, or neither.
type Solution struct {
	Grid    sudoku.Grid
	Columns queens.Solution
}

// Found reports whether there is a solution.
func (s Solution) Found() bool { return len(s.Grid)+len(s.Columns) > 0 }

// Append appends the grid as one line, the columns from 1, or "-".
func (s Solution) Append(text []byte) []byte {
	switch {
	case len(s.Grid) > 0:
		return s.Grid.AppendLine(text)
	case len(s.Columns) > 0:
		return appendColumns(text, s.Columns, ' ')
	}
	return append(text, '-')
}

// MarshalJSON returns the grid as a string, the columns as an array, or null.
func (s Solution) MarshalJSON() ([]byte, error) {
	switch {
	case len(s.Grid) > 0:
		return json.Marshal(s.Grid.String())
	case len(s.Columns) > 0:
		return append(appendColumns([]byte("["), s.Columns, ','), ']'), nil
	}
	return []byte("null"), nil
}

func appendColumns(text []byte, columns queens.Solution, separator byte) []byte {
	for _, column := range columns {
		text = append(strconv.AppendInt(text, int64(column+1), 10), separator)
	}
	return text[:len(text)-1]
}
