package format

import (
	"slices"
	"strings"

	"backtrack/engine/sudoku"
)

// A run is a stretch of a line with no separator in it. A long run of cells is
// a puzzle, whatever names, ratings or markup stand around it.

// longRun is the least number of cells that is too long to be a row.
const longRun = int(sudoku.MaxSize) + 1

func isSeparator(r rune) bool {
	switch r {
	case ' ', '\t', ',', ';', ':', '|', '"', '\'', '`', '=', '&', '/', '#', '<', '>', '[', ']', '{', '}', '(', ')':
		return true
	}
	return false
}

// findRuns returns the puzzles that are written as runs on a line.
func findRuns(text string) []Item {
	runs := puzzleRuns(withoutComment(text))
	if len(runs) == 0 {
		runs = puzzleRuns(text)
	}
	if len(runs) == 0 {
		return findSmall(text)
	}
	longest := slices.MaxFunc(runs, func(a, b string) int { return runLength(a) - runLength(b) })
	if runLength(longest) < plainCells && runLength(withoutSpaces(withoutComment(text))) == plainCells {
		if r := parseRow(0, withoutComment(text)); len(r.cells) == plainCells {
			return one(decodeFlat(r.cells)) // broken by spaces, as forums do
		}
	}
	var items []Item
	for _, run := range runs {
		if nearestSize(runLength(run)) == nearestSize(runLength(longest)) && 2*runLength(run) > runLength(longest) {
			items = append(items, one(decodeRun(run))...)
		}
	}
	return withoutSolutions(items)
}

func runLength(run string) int { return len(run) - strings.Count(run, "+") }

func decodeRun(run string) (Document, error) {
	if len(run) == plainCells {
		p := sudoku.New(sudoku.Classic)
		if ok, _ := readPlain((*[plainCells]sudoku.Digit)(p.Givens), (*[plainCells]byte)([]byte(run))); ok {
			return Document{Sudoku: p}, nil
		}
	}
	if len(run) > maxRow {
		return Document{}, wrongCount(len(run), sudoku.Classic)
	}
	return decodeFlat(splitCells(run))
}

// withoutSolutions drops the full grids of a line that also holds a puzzle.
func withoutSolutions(items []Item) []Item {
	full := func(item Item) bool { return item.Err == nil && isFull(item.Sudoku.Givens) }
	if slices.ContainsFunc(items, func(item Item) bool { return !full(item) }) {
		return slices.DeleteFunc(items, full)
	}
	return slices.CompactFunc(items, func(a, b Item) bool { return a.Sudoku.Equal(b.Sudoku) })
}

func puzzleRuns(text string) (runs []string) {
	for run := range strings.FieldsFuncSeq(text, isSeparator) {
		if isPuzzleRun(run) {
			runs = append(runs, run)
		}
	}
	return runs
}

// isPuzzleRun reports whether a run is meant as a puzzle, though it may be a
// faulty one, rather than being a rule, a word or a hash.
func isPuzzleRun(run string) bool {
	length := runLength(run)
	if length < longRun || length == threeRows {
		return false
	}
	digits, letters := countBytes(run, isDigit), countBytes(run, isLetter)
	switch size := nearestSize(length); {
	case digits+letters == 0:
		return strings.Trim(run, ".xX") == "" && length == size.Cells()
	case size > sudoku.Classic || length == plainCells:
		return true
	}
	return letters <= 2 && digits > 0 || digits > letters && strings.Contains(run, "..")
}

// findSmall returns the 4×4 puzzles of a line that holds something else too.
// Alone, sixteen characters could be a row of a 16×16.
func findSmall(text string) (items []Item) {
	fields := strings.FieldsFunc(text, isSeparator)
	if len(fields) < 2 {
		return nil
	}
	for _, run := range fields {
		if len(run) == smallest.Cells() && strings.ContainsAny(run, "1234.") && isSmall(splitCells(run)) {
			items = append(items, one(decodeRun(run))...)
		}
	}
	return withoutSolutions(items)
}

// isSmall reports whether the cells could be a whole 4×4.
func isSmall(cells []string) bool {
	return len(cells) == smallest.Cells() && !slices.ContainsFunc(cells, func(cell string) bool {
		value := fromOne.value(cell)
		return value < 0 || value > int(smallest)
	})
}
