package demo

import (
	"fmt"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/search"
	"backtrack/engine/sudoku"
)

const (
	// buggyStart replaces the usual opening, which promises to check and to erase.
	buggyStart = "The search has not started. This time the solver has the bug."
	// These take a digit, and the kind and the number of a unit.
	neverErased = "%d is legal here, but the check sees a %[1]d in %s %d that was never erased, and rejects it."
	leftOver    = "%d is legal here, but the check sees a %[1]d in %s %d left by the first solve, and rejects it."
)

// A staleBoard is a Sudoku whose solver sees stale digits.
type staleBoard struct {
	board.Sudoku
	rules     func() search.Rules
	inherited staleDigits // those that are there before the search starts
	sentence  string      // for a rejection that a stale digit causes
}

func (b staleBoard) Strategies() engine.Offers { return engine.OnlyBacktracking(b.rules) }

func (b staleBoard) stale(state search.State) staleDigits {
	if stale, ok := state.Detail.(staleDigits); ok {
		return stale
	}
	return b.inherited
}

func (b staleBoard) Tell(strategy engine.Strategy, state search.State) string {
	last := state.Last
	switch {
	case state.Reason.Rule == staleDigit:
		unit := state.Reason.Constraint
		return fmt.Sprintf(b.sentence, last.Value, unit.Kind, unit.Number)
	case last.Kind == search.Start:
		return buggyStart
	case last.Kind == search.Erase && b.stale(state)[last.Cell] == sudoku.Digit(last.Value):
		return fmt.Sprintf("Backtrack: give up on the %d. But it is not erased, and stays behind.", last.Value)
	case last.Kind == search.Exhausted && state.Solutions == 0:
		return "Nothing is left to try, so the solver reports “no solution”. That is wrong."
	default:
		return b.Sudoku.Tell(strategy, state)
	}
}

func (b staleBoard) Draw(s *picture.Scene, r picture.Rect, view board.View) {
	l := b.Lattice(r, view.Plain)
	reason := view.State.Reason
	if reason.Rule == staleDigit {
		view.State.Reason = search.Reason{} // no digit on the board is at fault
	}
	b.Sudoku.Draw(s, r, view)
	if reason.Rule == staleDigit {
		board.Ring(s, l.Cell(reason.Blamed[0]), s.Palette.Player)
	}
	pen := picture.Pen{Face: picture.Bold, Size: l.Pitch() * 0.22, Color: s.Palette.Card, Align: picture.Center}
	for cell, digit := range b.stale(view.State) {
		if digit != sudoku.Empty {
			at := l.Cell(cell).At(0.21, 0.21)
			s.Circle(at, l.Pitch()*0.15, s.Palette.Player)
			s.Text(digit.String(), at, pen)
		}
	}
}

// An uncheckedBoard is a Sudoku whose solver checks too late, or never.
type uncheckedBoard struct {
	board.Sudoku
	rules func() search.Rules
}

func (b uncheckedBoard) Strategies() engine.Offers { return engine.OnlyBacktracking(b.rules) }

func (b uncheckedBoard) Tell(strategy engine.Strategy, state search.State) string {
	if state.Last.Kind == search.Start {
		return buggyStart
	}
	if state.Last.Kind == search.Solved && !b.Puzzle.SolvedBy(b.Shown(state)) {
		return "No cell is empty, so the solver reports “solved”. That is wrong."
	}
	return b.Sudoku.Tell(strategy, state)
}

// Draw also marks the clashes that the solver has not noticed.
func (b uncheckedBoard) Draw(s *picture.Scene, r picture.Rect, view board.View) {
	b.Marks.Faulty = b.Puzzle.Clashes(b.Shown(view.State))
	b.Sudoku.Draw(s, r, view)
}
