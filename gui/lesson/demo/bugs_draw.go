package demo

import (
	"fmt"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/search"
	"backtrack/engine/sudoku"
)

// buggyStart replaces the usual opening, which promises to check and to erase.
const buggyStart = "The search has not started. This time the solver has the bug."

// A hauntedBoard is a Sudoku whose solver sees stale digits.
type hauntedBoard struct {
	board.Sudoku
	rules  func() search.Rules
	stale  func(step int64) sudoku.Grid
	origin string // where a stale digit comes from
}

func (b hauntedBoard) Rules(engine.Strategy) search.Rules { return b.rules() }

// culprit finds the stale digit for which the last step rejected a legal one.
func (b hauntedBoard) culprit(state search.State) (unit sudoku.Unit, at int, found bool) {
	last := state.Last
	if _, _, fair := blocker(b.Puzzle.Size, b.Shown(state), last.Cell, last.Value); fair || last.Kind != search.Reject {
		return unit, 0, false
	}
	return blocker(b.Puzzle.Size, b.stale(state.Steps), last.Cell, last.Value)
}

func (b hauntedBoard) Tell(strategy engine.Strategy, state search.State) string {
	last := state.Last
	if unit, _, found := b.culprit(state); found {
		return fmt.Sprintf("%d is legal here, but the check sees a %[1]d in %v %s, and rejects it.", last.Value, unit, b.origin)
	}
	switch {
	case last.Kind == search.Start:
		return buggyStart
	case last.Kind == search.Erase && b.stale(state.Steps)[last.Cell] == sudoku.Digit(last.Value):
		return fmt.Sprintf("Backtrack: give up on the %d. But it is not erased, and stays behind.", last.Value)
	case last.Kind == search.Exhausted && state.Solutions == 0:
		return "Nothing is left to try, so the solver reports “no solution”. That is wrong."
	default:
		return b.Sudoku.Tell(strategy, state)
	}
}

func (b hauntedBoard) Draw(s *picture.Scene, r picture.Rect, view board.View) {
	l, last := b.Lattice(r, view.Plain), view.State.Last
	_, blamed, found := b.culprit(view.State)
	if found {
		view.State.Last.Kind = search.Choose // the real rules would have nothing to blame
	}
	b.Sudoku.Draw(s, r, view)
	pen := picture.Pen{Size: l.Pitch() * 0.54, Color: s.Palette.Bad, Align: picture.Center}
	if found {
		s.Text(b.ValueName(last.Value), l.Cell(last.Cell).Center(), pen)
		board.Strike(s, l.Cell(last.Cell))
		board.Ring(s, l.Cell(blamed), s.Palette.Player)
	}
	pen.Face, pen.Size, pen.Color = picture.Bold, l.Pitch()*0.22, s.Palette.Card
	for cell, digit := range b.stale(view.State.Steps) {
		if at := l.Cell(cell).At(0.21, 0.21); digit != sudoku.Empty {
			s.Circle(at, l.Pitch()*0.15, s.Palette.Player)
			s.Text(digit.String(), at, pen)
		}
	}
}

// A carelessBoard is a Sudoku whose solver checks too late, or never.
type carelessBoard struct {
	board.Sudoku
	never bool
}

func (b carelessBoard) Rules(engine.Strategy) search.Rules {
	return &careless{Rules: b.Sudoku.Rules(engine.Backtracking), never: b.never}
}

func (b carelessBoard) Tell(_ engine.Strategy, state search.State) string {
	if state.Last.Kind == search.Start {
		return buggyStart
	}
	if state.Last.Kind == search.Solved && !b.Puzzle.SolvedBy(b.Shown(state)) {
		return "No cell is empty, so the solver reports “solved”. That is wrong."
	}
	return b.Sudoku.Tell(engine.BruteForce, state)
}

// Draw also marks the clashes that the solver has not noticed.
func (b carelessBoard) Draw(s *picture.Scene, r picture.Rect, view board.View) {
	b.Marks.Faulty = b.Puzzle.Clashes(b.Shown(view.State))
	view.Strategy = engine.BruteForce
	b.Sudoku.Draw(s, r, view)
}
