package document

import (
	"context"
	"errors"
	"unicode/utf8"

	"backtrack/engine/board"
	"backtrack/engine/search"
	"backtrack/engine/sudoku"
)

// ErrNotCompiled is the error for solving a problem that is still only text.
var ErrNotCompiled = errors.New("the problem has not been compiled")

// FromSource returns the document of a problem file's text, which may have mistakes.
func FromSource(source string) Document { return Document{Kind: Problem, Source: source} }

type problemPuzzle struct{ source string }

// validate accepts a text with mistakes, which is work in progress.
func (p problemPuzzle) validate() error {
	if !utf8.ValidString(p.source) {
		return errors.New("a problem must be UTF-8 text")
	}
	return nil
}

func (problemPuzzle) name() string { return "Problem" }

func (problemPuzzle) side() int { return int(sudoku.Classic) }

func (problemPuzzle) subject(Solution) board.Subject { return nil }

func (problemPuzzle) solve(context.Context, sudoku.Goal) (Answer, error) {
	return Answer{}, ErrNotCompiled
}

func (problemPuzzle) count(context.Context, int64) (int64, error) { return 0, ErrNotCompiled }

func (problemPuzzle) solutionAt(search.State) Solution { return Solution{} }
