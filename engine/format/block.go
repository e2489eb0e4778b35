package format

import (
	"errors"
	"slices"
	"strings"

	"backtrack/engine/sudoku"
)

// A block gathers rows until a blank line, a line of words or the end shows
// that no more belong to them: nine good rows are no puzzle if a tenth follows.
type block struct {
	rows []row
	// paragraph is the first row after the latest blank line. Blank lines may
	// part grids, or the bands of one grid.
	paragraph int
}

// maxRows is the most rows that are held. Past it, grids that follow each
// other with no gap are taken as they come.
const maxRows = 128

const (
	maxWidth       = 2 * int(sudoku.MaxKiller) // of a row with its solution beside it
	maxTitleDigits = 10
)

func (s *scanner) addRow(r row) {
	b := &s.block
	switch {
	case r.kind == border:
	case r.kind == prose:
		s.endBlock(false)
	case len(r.cells) > maxWidth:
		if r.kind != faint && r.kind != vacant {
			s.endBlock(false)
			doc, err := decodeFlat(withoutTrailer(r.cells))
			s.add(r.line, doc, err)
		}
	default:
		b.rows = append(b.rows, r)
		if r.maybeSmall() && (s.previous.Size == smallest || len(b.rows) > smallest.Cells() || r.repeats()) {
			s.endSmall()
		}
		if len(b.rows) > maxRows {
			s.takeGrid()
		}
	}
}

// withoutTrailer drops the empty cell that a comma after the last one makes.
func withoutTrailer(cells []string) []string {
	if last := len(cells) - 1; cells[last] == "" && last == nearestSize(last).Cells() && !slices.Contains(cells[:last], "") {
		return cells[:last]
	}
	return cells
}

func (r row) maybeSmall() bool { return r.solid && r.kind == filled && isSmall(r.cells) }

// repeats reports whether a digit stands twice, as it cannot in a row.
func (r row) repeats() bool {
	all := strings.Join(r.cells, "")
	return strings.ContainsFunc("1234", func(digit rune) bool { return strings.Count(all, string(digit)) > 1 })
}

// endSmall reads the held rows as 4×4 puzzles, unless some row shows that they
// belong to a 16×16. It reports whether it did.
func (s *scanner) endSmall() bool {
	rows := s.block.rows
	large := func(r row) bool { return len(r.cells) == smallest.Cells() && !isSmall(r.cells) }
	if slices.ContainsFunc(rows, large) || !slices.ContainsFunc(rows, func(r row) bool { return isSmall(r.cells) }) {
		return false
	}
	for i, r := range rows {
		if isSmall(r.cells) || !s.isTitle(rows[i:i+1], false) {
			doc, err := decodeFlat(r.cells)
			s.add(r.line, doc, err)
		}
	}
	s.block = block{}
	return true
}

// endParagraph takes the rows if they make whole grids, and otherwise waits.
func (s *scanner) endParagraph() {
	b := &s.block
	if b.paragraph == len(b.rows) {
		return
	}
	if grids, fault := arrange(b.rows); fault == nil && (b.paragraph == 0 || len(grids) == 1) && !s.ambiguous() {
		s.addGrids(grids)
	} else if grids, fault = arrange(b.rows[b.paragraph:]); fault == nil && b.paragraph > 0 {
		b.rows = b.rows[:b.paragraph]
		s.endBlock(false)
		s.addGrids(grids)
	} else {
		b.paragraph = len(b.rows)
	}
}

func (s *scanner) ambiguous() bool {
	rows := s.block.rows
	return len(rows) == smallest.Cells() && !slices.ContainsFunc(rows, func(r row) bool { return !r.maybeSmall() })
}

// endBlock takes the rows as grids, or says why they are not.
func (s *scanner) endBlock(last bool) {
	if s.brackets.open {
		s.closeBracket("")
	}
	s.endParagraph()
	rows := s.block.rows
	switch {
	case len(rows) == 0:
	case s.ambiguous():
		s.add(rows[0].line, Document{}, errors.New("16 lines of 16 characters could be one 16×16 or sixteen 4×4 puzzles: "+
			`put spaces between the cells of a 16×16, or "# 4x4" at the end of the first line`))
	case (len(rows) == 1 || rows[len(rows)-1].solid) && s.endSmall():
	case !s.isTitle(rows, last):
		if _, fault := arrange(rows); fault != nil {
			s.add(fault.Line, Document{}, fault.Err)
		} else {
			s.add(rows[0].line, Document{}, errors.New("the blank lines part these rows into grids of the wrong height"))
		}
	}
	s.block = block{}
}

// isTitle reports whether rows that make no grid can be passed over: rules,
// words, or a number such as a count or a year above the first puzzle.
func (s *scanner) isTitle(rows []row, last bool) bool {
	rows = slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.kind == faint || r.kind == vacant })
	if len(rows) == 1 && !s.found && !last && rows[0].solid && len(rows[0].cells) <= maxTitleDigits && isNumber(strings.Join(rows[0].cells, "")) {
		return true
	}
	return len(rows) < minCells && !slices.ContainsFunc(rows, func(r row) bool { return r.kind != wordy })
}

// takeGrid makes room in a block that has grown too long.
func (s *scanner) takeGrid() {
	rows, width := withoutDecoration(s.block.rows)
	if !sudoku.Size(width).Valid() || len(rows) < width || s.block.paragraph > 0 {
		s.endBlock(false)
		return
	}
	s.block = block{rows: rows[:width]}
	s.endBlock(false)
	s.block = block{rows: rows[width:]}
}

// addGrids adds grids of rows, and empties the block.
func (s *scanner) addGrids(grids [][]row) {
	for _, rows := range grids {
		if fault := s.strays.check(rows); fault != nil {
			s.add(fault.Line, Document{}, fault.Err)
			continue
		}
		cells := make([]string, 0, len(rows)*len(rows))
		for _, r := range rows {
			cells = append(cells, r.cells...)
		}
		doc, blamed, err := decode(sudoku.Size(len(rows)), cells)
		s.add(rows[blamed/len(rows)].line, doc, err)
	}
	s.block = block{}
}
