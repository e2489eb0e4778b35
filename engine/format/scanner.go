package format

import (
	"strings"

	"backtrack/engine/sudoku"
)

const digitChars = "0123456789"

type scanner struct {
	batch    *Batch
	found    bool
	previous sudoku.Puzzle
}

func (s *scanner) idle() bool { return true }
func (s *scanner) release()   {}
func (s *scanner) finish()    {}

func (s *scanner) scan(line int, text string) error {
	if text = strings.TrimSpace(text); text == "" {
		return nil
	}
	p, err := sudoku.Parse(text)
	doc := FromSudoku(p)
	if j := findJSudoku(line, text); j != nil {
		doc, err = j.document()
	}
	if err != nil {
		err = &PuzzleError{Line: line, Err: err}
	}
	s.found, s.batch.Items = true, append(s.batch.Items, Item{Document: doc, Line: line, Err: err})
	return nil
}
