package reason

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"backtrack/engine/sudoku"
)

// maxTold is how many steps a move's text tells in full.
const maxTold = 3

// A Move is the answer to a request for a hint.
type Move struct {
	Cell      int
	Digit     sudoku.Digit // Empty if no move is forced
	Technique Technique    // the hardest that the move needs
	Text      string       // the reason, or why no move is forced
	Steps     []string     // the whole argument, a sentence for each deduction
	Cells     []int        // to light up: those that Text argues from
}

// Forced reports whether there is a digit to place.
func (m Move) Forced() bool { return m.Digit != sudoku.Empty }

// Hint returns the easiest placement that follows from the puzzle's givens and
// the digits of the grid, which may be nil. If those cannot be completed it
// says so, rather than build on a mistake.
func Hint(ctx context.Context, p sudoku.Puzzle, grid sudoku.Grid) (Move, error) {
	if grid == nil {
		grid = p.Givens
	}
	if err := cmp.Or(p.Validate(), sudoku.Puzzle{Size: p.Size, Givens: grid}.Validate()); err != nil {
		return Move{}, err
	}
	b := newBoard(p, grid)
	p.Givens = slices.Clone(b.grid)
	possible, err := solvable(ctx, p)
	switch {
	case err != nil:
		return Move{}, err
	case !possible:
		return Move{Technique: Guess, Text: "No move can help: the digits on the board cannot be completed."}, nil
	case b.open == 0:
		return Move{Technique: Guess, Text: "No move is left: the puzzle is solved."}, nil
	}
	b.journal = &journal{}
	for !b.journal.placed {
		if b.advance(ctx, Expert) == Guess {
			return Move{Technique: Guess, Text: "No move is forced by any technique up to forcing chains: the next digit is a guess."}, ctx.Err()
		}
	}
	return b.move(), nil
}

// solvable reports whether a puzzle has a solution. Reasoning goes first because
// its time is bounded, which a search of a large grid's is not.
func solvable(ctx context.Context, p sudoku.Puzzle) (bool, error) {
	b := newBoard(p, nil)
	if b.solve(ctx, Hard) != Guess || b.broken() {
		return !b.broken(), ctx.Err()
	}
	solution, err := sudoku.FirstWithin(ctx, p, b.allowed())
	return solution != nil, err
}

// allowed returns each cell's digit or candidates.
func (b *board) allowed() []sudoku.Mask {
	allowed := slices.Clone(b.candidates)
	for cell, d := range b.grid {
		allowed[cell] |= d.Mask()
	}
	return allowed
}

func (b *board) move() Move {
	move := Move{Cell: b.journal.cell, Digit: b.grid[b.journal.cell]}
	proof := b.journal.proof()
	for _, s := range proof {
		move.Technique = max(move.Technique, s.technique)
		move.Steps = append(move.Steps, b.sentence(s))
	}
	untold := 0
	if len(proof) > maxTold {
		untold = len(proof) - (maxTold - 1)
		move.Text = fmt.Sprintf("First, %d other deductions rule out candidates. ", untold)
	}
	move.Text += strings.Join(move.Steps[untold:], " ")
	for _, s := range proof[untold:] {
		move.Cells = append(move.Cells, s.cells...)
	}
	slices.Sort(move.Cells)
	move.Cells = without(slices.Compact(move.Cells), move.Cell)
	return move
}

// Candidates returns the notes for each cell of a valid puzzle: the digits that
// no peer holds and that fit its cage's sum. A cell that is given, or filled in
// the grid, has none. The grid may be nil.
func Candidates(p sudoku.Puzzle, grid sudoku.Grid) []sudoku.Mask {
	b := newBoard(p, grid)
	b.cageSums()
	return slices.Clip(b.candidates)
}
