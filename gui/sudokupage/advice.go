package sudokupage

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"backtrack/engine/document"
	"backtrack/engine/sudoku"
	"backtrack/engine/sudoku/diagnose"
	"backtrack/engine/sudoku/technique"
	"backtrack/gui/kit"
	"backtrack/gui/workspace"
)

// advice is the answer to Check or Hint, until the next move.
type advice struct {
	workspace.Block
	argument       []string // the deductions that lead up to a hint
	shaded, faulty []int
}

// consult asks for advice off the UI thread.
func (g *game) consult(ask func(context.Context, sudoku.Puzzle, sudoku.Grid) advice) {
	puzzle, grid := g.page.puzzle(), g.grid()
	g.advise(advice{Block: workspace.Block{Text: "Thinking…", Tone: workspace.Quiet}})
	g.job.Start(g.page.UI, func(ctx context.Context, _ kit.Report) func() {
		a := ask(ctx, puzzle, grid)
		return func() { g.advise(a) }
	})
}

func (g *game) check() { g.consult(g.checkEntries) }

func (g *game) checkEntries(ctx context.Context, puzzle sudoku.Puzzle, grid sudoku.Grid) advice {
	mistakes, err := diagnose.Check(ctx, puzzle, grid)
	a := advice{
		Block:  workspace.Block{Heading: "Check", Tone: workspace.Bad},
		faulty: slices.Concat(mistakes.Wrong, mistakes.Incompatible),
	}
	names := func(cells []int) string {
		var all []string
		for _, cell := range cells {
			all = append(all, puzzle.CellName(cell))
		}
		return strings.Join(all, ", ")
	}
	switch {
	case errors.Is(err, diagnose.ErrUnsolvable):
		a.Text = "The puzzle itself has no solution, whatever you enter."
		a.Buttons = []kit.Button{{Label: "Why not?", Click: func() { openWhy(g.page) }}}
	case mistakes.None():
		a.Text = "No mistakes: your entries can be completed to a solution."
		a.Tone = workspace.Good
	case len(mistakes.Wrong) > 0:
		a.Text = "No solution has what you entered in " + names(mistakes.Wrong) + "."
	default:
		a.Text = "Each of " + names(mistakes.Incompatible) + " is in some solution, but no solution has them all."
	}
	return a
}

func (g *game) hint() {
	g.consult(func(ctx context.Context, puzzle sudoku.Puzzle, grid sudoku.Grid) advice {
		if a := g.checkEntries(ctx, puzzle, grid); a.Tone == workspace.Bad {
			a.Heading = "No hint can build on this"
			return a
		}
		move, _ := technique.Hint(ctx, puzzle, grid) // fails only when cancelled
		if !move.Forced() {
			return advice{Block: workspace.Block{Heading: "Hint", Text: move.Text}}
		}
		enter := func() {
			g.page.edit(func(doc *document.Document) { g.page.write(doc, move.Cell, move.Digit) })
			g.page.point(move.Cell)
		}
		return advice{argument: move.Steps, shaded: append(move.Cells, move.Cell, move.Cell), Block: workspace.Block{
			Heading: "Hint: " + move.Technique.String(), Text: move.Text,
			Buttons: []kit.Button{{
				Label: fmt.Sprintf("Enter %v in %s", move.Digit, puzzle.CellName(move.Cell)),
				Click: enter,
			}},
		}}
	})
}
