package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"backtrack/engine/sudoku"
)

// threeRows is the length of each line of a 9×9 written as its three bands.
const threeRows = 3 * int(sudoku.Classic)

// arrange cuts rows into square grids of a valid size. It does not change them.
func arrange(all []row) ([][]row, *PuzzleError) {
	rows, width := withoutDecoration(all)
	if len(rows) == 0 {
		return nil, &PuzzleError{Line: all[0].line, Err: errors.New("no row of cells")}
	}
	if len(rows) == 1 {
		return nil, &PuzzleError{Line: rows[0].line, Err: wrongCount(width, nearestSize(width))}
	}
	if fault := checkWidths(rows, width); fault != nil {
		return nil, fault
	}
	first := rows[0].line
	rows, err := withoutMargins(withoutLabels(unfolded(rows)))
	if err != nil {
		return nil, &PuzzleError{Line: first, Err: err}
	}
	size := sudoku.Size(len(rows[0].cells))
	switch {
	case !size.Valid():
		err = fmt.Errorf("%s of %d cells, but a grid is one of %s", counted(len(rows), "row"), size,
			strings.ReplaceAll(strings.Trim(fmt.Sprint(sudoku.Sizes()), "[]"), " ", ", "))
	case len(rows)%int(size) != 0:
		err = fmt.Errorf("%s of %d cells, expected %[2]d rows", counted(len(rows), "row"), size)
	default:
		return slices.Collect(slices.Chunk(rows, int(size))), nil
	}
	return nil, &PuzzleError{Line: first, Err: err}
}

// withoutDecoration returns the rows without rules, titles and column
// headings, and the width that most of them have.
func withoutDecoration(all []row) (rows []row, width int) {
	width = usualWidth(all)
	var used [256]bool
	for _, r := range all {
		for _, cell := range r.cells {
			if r.kind == filled && cell != "" {
				used[cell[0]] = true
			}
		}
	}
	rows = slices.DeleteFunc(slices.Clone(all), func(r row) bool {
		return (r.kind == faint || r.kind == vacant) && len(r.cells) != width ||
			r.kind == faint && !used[slices.Max(r.cells)[0]]
	})
	caption := func(r row) bool {
		off := max(len(r.cells)-width, width-len(r.cells))
		return off > 0 && (r.kind == wordy || isSequence(r.cells)) ||
			off > 1 && strings.Count(strings.Join(r.cells, ""), ".") < 2 && len(rows) > minCells
	}
	for len(rows) > 0 && caption(rows[0]) {
		rows = rows[1:]
	}
	for len(rows) > 0 && caption(rows[len(rows)-1]) {
		rows = rows[:len(rows)-1]
	}
	if len(rows) > minCells && isSequence(rows[0].cells) {
		n := len(nonEmpty(rows[0].cells))
		if len(rows) == n+1 || len(rows) == n+2 && slices.Equal(rows[0].cells, rows[n+1].cells) {
			rows = rows[1 : n+1]
		}
	}
	return rows, width
}

func usualWidth(rows []row) (width int) {
	votes := map[int]int{}
	for _, r := range rows {
		w := len(r.cells)
		votes[w]++
		if r.kind == filled {
			votes[w] += len(rows)
		}
		if votes[w] > votes[width] {
			width = w
		}
	}
	return width
}

func nonEmpty(cells []string) []string {
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
}

// isSequence reports whether the cells count up from 0, 1 or A, as the labels
// of rows and columns do. Some skip the letter I.
func isSequence(cells []string) bool {
	cells = nonEmpty(cells)
	if len(cells) < minCells {
		return false
	}
	for i, cell := range cells {
		if number := strings.TrimLeft(cell, letterChars+" "); number != "" {
			cells[i] = number // of "r1" or "Row 1"
		}
	}
	start := fromOne.value(cells[0])
	for i, cell := range cells {
		if fromOne.value(cell) != start+i && (i != 8 || !strings.EqualFold(cell, "J")) {
			return false
		}
	}
	return cells[0] == "0" || cells[0] == "1" || strings.EqualFold(cells[0], "A")
}

func checkWidths(rows []row, width int) *PuzzleError {
	i := slices.IndexFunc(rows, func(r row) bool { return len(r.cells) != width })
	if i < 0 {
		return nil
	}
	err := fmt.Errorf("row %d has %s where the others have %d", i+1, counted(len(rows[i].cells), "cell"), width)
	if len(rows) == width {
		total := 0
		for _, r := range rows {
			total += len(r.cells)
		}
		if total != width*width {
			err = fmt.Errorf("%w: %w", wrongCount(total, sudoku.Size(width)), err)
		}
	}
	return &PuzzleError{Line: rows[i].line, Err: err}
}

// unfolded rearranges lines that hold several rows: three bands of a 9×9, or
// a puzzle with its solution to the right.
func unfolded(rows []row) []row {
	n, width := len(rows), len(rows[0].cells)
	if n == 3 && width == threeRows {
		var nine []row
		for _, r := range rows {
			for cells := range slices.Chunk(r.cells, int(sudoku.Classic)) {
				nine = append(nine, row{line: r.line, kind: filled, cells: cells})
			}
		}
		return nine
	}
	if width < 2*n || !sudoku.Size(n).Valid() {
		return rows
	}
	for _, r := range rows {
		if len(nonEmpty(r.cells[n:width-n])) > 0 {
			return rows
		}
		for i, cell := range r.cells[width-n:] {
			if fromOne.value(cell) <= 0 || !fromOne.isBlank(r.cells[i]) && r.cells[i] != cell {
				return rows
			}
		}
	}
	return columns(rows, 0, n)
}

// columns returns the rows cut down to n columns.
func columns(rows []row, from, n int) []row {
	cut := slices.Clone(rows)
	for i := range cut {
		cut[i].cells = cut[i].cells[from : from+n]
	}
	return cut
}

func column(rows []row, i int) []string {
	cells := make([]string, len(rows))
	for j, r := range rows {
		cells[j] = r.cells[i]
	}
	return cells
}

// withoutLabels drops a column that numbers the rows, on either side or both.
func withoutLabels(rows []row) []row {
	n, width := len(rows), len(rows[0].cells)
	labels := func(i int) bool { return isSequence(column(rows, i)) && !slices.Contains(column(rows, i), "") }
	switch {
	case labels(0) && (width == n+1 || width == n+2 && labels(n+1)):
		return columns(rows, 1, n)
	case width == n+1 && labels(n):
		return columns(rows, 0, n)
	}
	return rows
}
