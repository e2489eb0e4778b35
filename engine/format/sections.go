package format

import (
	"errors"
	"strings"

	"backtrack/engine/sudoku"
)

// A section is where the scanner is in a file with headings such as [Puzzle].
type section uint8

const (
	noSection section = iota
	puzzleSection
	stateSection // the grid as the player left it
	marksSection // their pencil marks: a row a line, with commas between the cells
	otherSection // colours and the like
)

// A saved is a puzzle that waits for the sections after it.
type saved struct {
	item         *Item
	state, marks []string // a text for each cell
}

// enterSection reports whether the line is a heading such as [Puzzle].
func (s *scanner) enterSection(text string) bool {
	name, opened := strings.CutPrefix(text, "[")
	name, closed := strings.CutSuffix(name, "]")
	if !opened || !closed || len(name) < 3 || strings.Trim(name[:3], letterChars) != "" ||
		strings.Trim(name, letterChars+digitChars+" ") != "" || len(name) >= longRun {
		return false
	}
	switch name = strings.ToLower(name); {
	case strings.HasPrefix(name, "puzzle"):
		s.section = puzzleSection
	case s.section == noSection:
	case name == "state":
		s.section = stateSection
	case name == "pencilmarks":
		s.section = marksSection
	default:
		s.section = otherSection
	}
	return true
}

// add takes a line of a section that follows the puzzle.
func (v *saved) add(in section, text string) {
	switch text = withoutSpaces(text); {
	case text == "" || isComment(text) || len(v.state)+len(v.marks) > 2*sudoku.MaxSize.Cells():
	case in == stateSection:
		v.state = append(v.state, strings.Split(text, "")...)
	case in == marksSection:
		v.marks = append(v.marks, strings.Split(text, ",")...)
	}
}

// endSaved puts the waiting puzzle in the batch, with its player's progress.
func (s *scanner) endSaved() {
	if item := s.saved.item; item != nil {
		if item.Err == nil && item.Kind != Queens {
			if err := s.saved.restore(&item.Document); err != nil {
				item.Document, item.Err = Document{}, &PuzzleError{Line: item.Line, Err: err}
			}
		}
		s.batch.Items = append(s.batch.Items, *item)
	}
	s.saved = saved{}
}

func (v *saved) restore(doc *Document) error {
	givens := doc.Sudoku.Givens
	if v.state != nil {
		state, err := decodeFlat(v.state)
		if err != nil || len(state.Sudoku.Givens) != len(givens) {
			return errors.New("the [State] section is not a grid of the puzzle's size")
		}
		for cell, d := range state.Sudoku.Givens {
			switch {
			case d == sudoku.Empty || d == givens[cell]:
			case givens[cell] != sudoku.Empty:
				return errors.New("the [State] section changes the given in " + doc.Sudoku.CellName(cell))
			default:
				doc.enter(cell, d)
			}
		}
	}
	if strings.Join(v.marks, "") == "" {
		return nil
	}
	if len(v.marks) != len(givens) {
		return errors.New("the [PencilMarks] section does not have a field for each cell")
	}
	doc.Notes = make([]sudoku.Mask, len(givens))
	for cell, text := range v.marks {
		doc.Notes[cell] = marks(text)
	}
	return doc.Validate()
}
