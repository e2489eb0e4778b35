package check

import (
	"context"
	"slices"

	"backtrack/engine/document"
	"backtrack/engine/sudoku"
	"backtrack/engine/tape"
	"backtrack/engine/tape/program"
)

// shrink gives more and more of a Sudoku's solution away, in ever smaller pieces,
// for as long as the same bug shows. This is delta debugging.
func (f *Finding) shrink(ctx context.Context, command program.Command) error {
	answer, err := f.Puzzle.Solve(ctx, sudoku.Any)
	if err != nil || !answer.Solution.Found() {
		return err
	}
	loaded, err := program.Load(command)
	if err != nil {
		return err
	}
	defer loaded.Close()
	smallest := f.Puzzle
	empty := emptyCells(smallest)
	for piece := len(empty) / 2; piece > 0; piece /= 2 {
		for from := 0; from < len(empty) && piece < len(empty); {
			smaller := smallest.Clone()
			for _, cell := range empty[from:min(from+piece, len(empty))] {
				smaller.Sudoku.Givens[cell] = answer.Solution.Grid[cell]
			}
			fault, err := faultOf(ctx, loaded, smaller)
			switch {
			case err != nil || fault != nil && slices.Contains([]tape.Bug{tape.TimeOut, tape.Flood}, fault.Bug):
				return f.confirm(ctx, command, smallest)
			case fault != nil && fault.Bug == f.Bug:
				smallest = smaller
				empty = emptyCells(smallest)
			default:
				from += piece
			}
		}
	}
	return f.confirm(ctx, command, smallest)
}

// confirm takes a smaller puzzle if it also shows the bug in a first call.
func (f *Finding) confirm(ctx context.Context, command program.Command, smaller document.Document) error {
	fault, err := freshFault(ctx, command, smaller)
	if err == nil && fault != nil && fault.Bug == f.Bug {
		f.Fault = *fault
		f.Puzzle = smaller
	}
	return ctx.Err()
}

func emptyCells(puzzle document.Document) []int {
	var cells []int
	for cell, digit := range puzzle.Sudoku.Givens {
		if digit == sudoku.Empty {
			cells = append(cells, cell)
		}
	}
	return cells
}
