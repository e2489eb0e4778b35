package format

import (
	"errors"
	"strings"

	"backtrack/engine/document"
	"backtrack/engine/sudoku"
)

// A section is where the scanner is in a SadMan file, which has headings such as [Puzzle].
type section uint8

const (
	noSection     section = iota
	stateSection          // the grid as the player left it
	marksSection          // their pencil marks: a row a line, with commas between the cells
	colourSection         // how they coloured the cells
)

// A saved is the sections that follow a [Puzzle]. Each has a line for each of its rows.
type saved struct {
	open    bool
	section section
	lines   []string
}

// enterSection reports whether the line is a heading in brackets. Any heading but
// those of a player's progress is only a title.
func (s *scanner) enterSection(text string) bool {
	name, opened := strings.CutPrefix(text, "[")
	name, closed := strings.CutSuffix(name, "]")
	if !opened || !closed || len(name) < 3 || strings.Trim(name[:3], letterChars) != "" || len(s.nest.open) > 0 ||
		strings.Trim(name, letterChars+digitChars+" ") != "" || len(name) >= longRun {
		return false
	}
	follows := s.saved.open
	s.endSaved()
	s.end()
	name = strings.ToLower(name)
	s.saved.open = follows || name == "puzzle"
	switch {
	case !follows || s.ledger.open.givens == nil:
	case name == "state":
		s.saved.section = stateSection
	case name == "pencilmarks":
		s.saved.section = marksSection
	case strings.Contains(name, "colo"):
		s.saved.section = colourSection
	}
	return true
}

// continueSection takes a line of a section, if one is open.
func (s *scanner) continueSection(text string) bool {
	v := &s.saved
	if v.section == noSection {
		v.open = v.open && findWhole(text) == nil
		return false
	}
	text = withoutSpaces(text)
	if text != "" && !isComment(text) {
		v.lines = append(v.lines, text)
	}
	if len(v.lines) >= int(s.ledger.open.givens.Sudoku.Size) {
		s.endSaved()
	}
	return true
}

// endSaved gives the open puzzle what its section holds.
func (s *scanner) endSaved() {
	v, puzzle := &s.saved, s.ledger.open.givens
	switch {
	case v.section == noSection || puzzle.Err != nil:
	case v.section == stateSection:
		puzzle.Err = restoreEntries(&puzzle.Document, strings.Split(strings.Join(v.lines, ""), ""))
	case v.section == marksSection:
		puzzle.Err = restoreNotes(&puzzle.Document, strings.Split(strings.Join(v.lines, ","), ","))
	}
	v.section, v.lines = noSection, nil
}

func restoreEntries(d *document.Document, cells []string) error {
	givens := d.Sudoku.Givens
	state := flatPart(0, cells)
	if state.Err != nil || len(state.Sudoku.Givens) != len(givens) {
		return errors.New("the [State] section is not a grid of the puzzle's size")
	}
	for cell, digit := range state.Sudoku.Givens {
		switch {
		case digit == sudoku.Empty || digit == givens[cell]:
		case givens[cell] != sudoku.Empty:
			return errors.New("the [State] section changes the given in " + d.Sudoku.CellName(cell))
		default:
			enter(d, cell, digit)
		}
	}
	return nil
}

func restoreNotes(d *document.Document, cells []string) error {
	if strings.Join(cells, "") == "" {
		return nil
	}
	if len(cells) != len(d.Sudoku.Givens) {
		return errors.New("the [PencilMarks] section does not have a field for each cell")
	}
	d.Notes = make([]sudoku.Mask, len(cells))
	for cell, text := range cells {
		d.Notes[cell] = marks(text)
	}
	return nil
}
