package document

import (
	"encoding/json"
	"fmt"
	"strconv"

	"backtrack/engine/csp"
	"backtrack/engine/queens"
	"backtrack/engine/sudoku"
)

// A Solution is a grid, the columns of queens, the values of a problem, or nothing.
type Solution struct {
	Grid    sudoku.Grid
	Columns queens.Solution
	Values  []int        // of each variable, from 1
	Problem *csp.Problem // which names the Values
}

// Found reports whether there is a solution.
func (s Solution) Found() bool { return len(s.Grid)+len(s.Columns)+len(s.Values) > 0 }

// Append appends the grid as one line, the columns from 1, name=value pairs, or "-".
func (s Solution) Append(text []byte) []byte {
	switch {
	case len(s.Grid) > 0:
		return s.Grid.AppendLine(text)
	case len(s.Columns) > 0:
		return appendColumns(text, s.Columns, ' ')
	case len(s.Values) > 0:
		for x, value := range s.Values {
			text = fmt.Appendf(text, "%s=%s ", s.Problem.CellName(x), s.Problem.ValueOf(x, value))
		}
		return text[:len(text)-1]
	}
	return append(text, '-')
}

// MarshalJSON returns the grid or the pairs as a string, the columns as an array, or null.
func (s Solution) MarshalJSON() ([]byte, error) {
	switch {
	case len(s.Grid) > 0:
		return json.Marshal(s.Grid.String())
	case len(s.Columns) > 0:
		return append(appendColumns([]byte("["), s.Columns, ','), ']'), nil
	case len(s.Values) > 0:
		return json.Marshal(string(s.Append(nil)))
	}
	return []byte("null"), nil
}

func appendColumns(text []byte, columns queens.Solution, separator byte) []byte {
	for _, column := range columns {
		text = append(strconv.AppendInt(text, int64(column+1), 10), separator)
	}
	return text[:len(text)-1]
}
