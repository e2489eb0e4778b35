package diagnose

import (
	"fmt"

	"backtrack/engine"
	"backtrack/engine/sudoku"
)

// A Fix is one change to a puzzle: a given altered, removed or added, or the
// sum of a cage altered.
type Fix struct {
	Cell     int // the given, or the cage's corner
	Square   engine.Square
	Clue     int // an index into the puzzle's clues, or sudoku.NoClue for a given
	From, To int // digits or sums; 0 stands for an empty cell
}

// fixOf returns the change that gives a clue another value.
func fixOf(p sudoku.Puzzle, c clue, value int) Fix {
	f := Fix{Cell: c.index, Clue: sudoku.NoClue, To: value}
	if c.listed {
		f.Cell = p.Clues[c.index].Corner()
		f.Clue = c.index
		f.From = p.Clues[c.index].Value
	} else {
		f.From = int(p.Givens[c.index])
	}
	f.Square = p.Size.Square(f.Cell)
	return f
}

// Apply returns a changed copy of the puzzle that the fix was found for.
func (f Fix) Apply(p sudoku.Puzzle) sudoku.Puzzle {
	p = p.Clone()
	if f.Clue == sudoku.NoClue {
		p.Givens[f.Cell] = sudoku.Digit(f.To)
	} else {
		p.Clues[f.Clue].Value = f.To
	}
	return p
}

// String names the change, as on a button.
func (f Fix) String() string {
	from, to := sudoku.Digit(f.From), sudoku.Digit(f.To)
	switch {
	case f.Clue != sudoku.NoClue && f.From == sudoku.NoSum:
		return fmt.Sprintf("Give the cage at %v the sum %d", f.Square, f.To)
	case f.Clue != sudoku.NoClue:
		return fmt.Sprintf("Change the cage at %v from %d to %d", f.Square, f.From, f.To)
	case to == sudoku.Empty:
		return fmt.Sprintf("Remove the %v in %v", from, f.Square)
	case from == sudoku.Empty:
		return fmt.Sprintf("Add %v in %v", to, f.Square)
	}
	return fmt.Sprintf("Change %v from %v to %v", f.Square, from, to)
}
