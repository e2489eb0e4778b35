package format

import (
	"fmt"
	"slices"
	"strings"

	"backtrack/engine/sudoku"
)

// strays are the latest two lines of a table that mix digits with other text, as in
// "five,,2,,,,,,". Such a line is passed over as a title, but it may be a mistyped
// row, whose place a spare empty row would then take.
type strays [2]int

func (s *strays) note(line int, text string) {
	for _, delimiter := range [...]string{",", ";", "\t"} {
		if n := strings.Count(text, delimiter) + 1; n < int(sudoku.Classic) || n > maxWidth {
			continue
		}
		fields := tidyWords(strings.Split(strings.ReplaceAll(text, `"`, ""), delimiter))
		digit := func(field string) bool { return len(field) == 1 && isDigit(field[0]) }
		if slices.ContainsFunc(fields, digit) && slices.ContainsFunc(fields, notCell) {
			*s = strays{s[1], line}
			return
		}
	}
}

// check refuses a grid that has an empty first or last row, and a stray line beside it.
func (s *strays) check(rows []row) *PuzzleError {
	first, last := rows[0], rows[len(rows)-1]
	for _, line := range s {
		beside := line > 0 && first.line-1 <= line && line <= last.line+1
		if beside && (first.kind == vacant || last.kind == vacant) && !slices.ContainsFunc(rows, func(r row) bool { return r.line == line }) {
			return &PuzzleError{Line: line, Err: fmt.Errorf("this could be a title or a mistyped row of the grid on lines %d to %d: "+
				"correct its cells, or delete it", first.line, last.line)}
		}
	}
	return nil
}
