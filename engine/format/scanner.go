package format

import (
	"slices"
	"strings"

	"backtrack/engine/sudoku"
)

// A scanner is given one line at a time and adds each puzzle to its batch as
// soon as that is settled. Whatever may span lines has its state here.
type scanner struct {
	batch    *Batch
	found    bool          // some puzzle or error was added
	previous sudoku.Puzzle // the latest puzzle, whose solution may follow it
	spare    sudoku.Grid   // holds its givens between batches

	object   object
	jsudoku  *jsudoku
	brackets brackets
	block    block
	strays   strays
	section  section
	saved    saved
}

// idle reports whether a line can be read with no regard to those before it.
func (s *scanner) idle() bool {
	return len(s.block.rows) == 0 && !s.object.open() && s.jsudoku == nil && !s.brackets.open && s.section == noSection
}

// release lets go of the batch, whose memory is now the caller's.
func (s *scanner) release() {
	s.spare = append(s.spare[:0], s.previous.Givens...)
	s.previous.Givens = s.spare
	s.previous.Cages = sudoku.Puzzle{Cages: s.previous.Cages}.Clone().Cages
	s.batch = nil
}

// finish settles what is left at the end of the input.
func (s *scanner) finish() error {
	err := s.endObject()
	s.endJSudoku()
	s.endBlock(true)
	s.endSaved()
	return err
}

// scanText reads a line that is not part of a JSON object of our own.
func (s *scanner) scanText(line int, text string) error {
	text = withoutErrorMarks(toASCII(text))
	if s.jsudoku != nil && s.jsudoku.add(text) {
		if s.jsudoku.complete() {
			s.endJSudoku()
		}
		return nil
	}
	s.endJSudoku()
	s.strays.note(line, text)
	trimmed := strings.TrimSpace(text)
	switch {
	case s.enterSection(trimmed):
		s.endBlock(false)
	case s.section > puzzleSection:
		s.saved.add(s.section, trimmed)
	case isComment(trimmed) || trimmed == "" && strings.Count(text, "\t") < minCells-1:
		s.endParagraph()
	case s.scanWholePuzzles(line, trimmed):
		s.brackets = brackets{}
	default:
		text = withoutComment(text)
		if r := parseRow(line, text); !s.brackets.open && (r.kind != prose || !strings.ContainsAny(text, bracketChars)) {
			s.addRow(r)
			return nil
		}
		return s.scanBrackets(line, text)
	}
	return nil
}

// scanWholePuzzles reads a line that holds puzzles of its own, if it does.
func (s *scanner) scanWholePuzzles(line int, text string) bool {
	if s.jsudoku = findJSudoku(line, text); s.jsudoku != nil {
		s.endBlock(false)
		if s.jsudoku.complete() {
			s.endJSudoku()
		}
		return true
	}
	for _, find := range [...]func(string) []Item{findLink, findSolo, findShorthand, findPacked, findRuns} {
		if items := find(text); len(items) > 0 {
			if items[0].Sudoku.Size == smallest {
				s.endSmall()
			}
			s.endBlock(false)
			for _, item := range items {
				s.add(line, item.Document, item.Err)
			}
			return true
		}
	}
	return false
}

// one returns a single puzzle, or its error, as a list.
func one(doc Document, err error) []Item { return []Item{{Document: doc, Err: err}} }

func (s *scanner) endJSudoku() {
	if j := s.jsudoku; j != nil {
		s.jsudoku = nil
		doc, err := j.document()
		s.add(j.line, doc, err)
	}
}

// isComment is false for "#12 …", which may number a puzzle.
func isComment(text string) bool {
	if rest, ok := strings.CutPrefix(text, "#"); ok {
		after := strings.TrimLeft(rest, digitChars)
		return after == rest || len(findRuns(after)) == 0 || !strings.ContainsAny(after[:1], " \t:,")
	}
	return strings.HasPrefix(text, "//")
}

func withoutComment(text string) string {
	for _, mark := range [...]string{" #", "\t#", " //"} {
		text, _, _ = strings.Cut(text, mark)
	}
	return text
}

// add puts a puzzle or its error in the batch, unless it is the solution of
// the puzzle before.
func (s *scanner) add(line int, doc Document, err error) {
	if err == nil && doc.Kind == Sudoku && solves(doc.Sudoku.Givens, s.previous) {
		s.previous = sudoku.Puzzle{Size: s.previous.Size}
		return
	}
	s.keep(line, doc, err)
}

func (s *scanner) keep(line int, doc Document, err error) {
	if err == nil {
		err = doc.Validate()
	}
	if err != nil {
		doc, err = Document{}, &PuzzleError{Line: line, Err: err}
	}
	s.found, s.previous = true, doc.Sudoku
	if s.section == noSection {
		s.batch.Items = append(s.batch.Items, Item{Document: doc, Line: line, Err: err})
		return
	}
	s.endSaved()
	s.saved.item = &Item{Document: doc, Line: line, Err: err}
}

// solves reports whether the grid is a solution of a puzzle that is neither
// blank nor full.
func solves(grid sudoku.Grid, p sudoku.Puzzle) bool {
	if len(grid) != len(p.Givens) || !isFull(grid) || isFull(p.Givens) || p.Givens.Filled()+len(p.Cages) == 0 {
		return false
	}
	for cell, given := range p.Givens {
		if given != sudoku.Empty && given != grid[cell] {
			return false
		}
	}
	for _, cage := range p.Cages {
		sum := 0
		for _, cell := range cage.Cells {
			sum += int(grid[cell])
		}
		if cage.Sum != sudoku.NoSum && sum != cage.Sum {
			return false
		}
	}
	return len(p.Clashes(grid)) == 0
}

func isFull(grid sudoku.Grid) bool { return !slices.Contains(grid, sudoku.Empty) }
