package format

import (
	"fmt"
	"slices"

	"backtrack/engine/sudoku"
)

// withoutMargins drops the empty rows and columns that a spreadsheet saves
// around a grid and between grids, but not those that are part of one.
func withoutMargins(rows []row) ([]row, error) {
	width := len(rows[0].cells)
	used := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.kind == vacant })
	n := width
	for n > minCells && !sudoku.Size(n).Valid() {
		n--
	}
	emptyColumn := func(i int) bool { return len(nonEmpty(column(rows, i))) == 0 }
	classic := int(sudoku.Classic)
	if before, after := margins(width, emptyColumn); len(used) == classic && width-before-after == classic {
		n = classic
	}
	from, ok, err := fit(width, n, "column", emptyColumn)
	if !ok {
		return rows, err
	}
	rows, used = columns(rows, from, n), columns(used, from, n)
	switch {
	case len(used) == n, len(used) > 0 && len(used)%n == 0 && len(rows)%n != 0:
		return used, nil
	case len(rows)%n == 0 && (len(rows) == n || len(used) > n):
		return rows, nil
	}
	from, ok, err = fit(len(rows), n, "row", func(i int) bool { return rows[i].kind == vacant })
	if !ok {
		return rows, err
	}
	return rows[from : from+n], nil
}

// margins counts the empty ones at each end of so many rows or columns.
func margins(count int, empty func(int) bool) (before, after int) {
	for after < count && empty(count-1-after) {
		after++
	}
	for before < count-after && empty(before) {
		before++
	}
	return before, after
}

// fit finds the n of count rows or columns that leave out only empty ones. If
// there is a choice, it fails with an error that says so.
func fit(count, n int, what string, empty func(int) bool) (from int, ok bool, _ error) {
	before, after := margins(count, empty)
	earliest, latest := max(0, count-after-n), min(before, count-n)
	if earliest < latest {
		return 0, false, fmt.Errorf("%s, and the empty ones at either end could be part of the grid or not: "+
			"leave exactly %d", counted(count, what), n)
	}
	return earliest, earliest == latest, nil
}
