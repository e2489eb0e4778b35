package sudokupage

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"backtrack/engine/board"
	"backtrack/engine/figure"
	"backtrack/engine/format"
	"backtrack/engine/sudoku"
	"backtrack/engine/sudoku/explain"
	"backtrack/engine/sudoku/reason"
	"backtrack/gui/bench"
	"backtrack/gui/kit"
)

// game is the sheet of play mode. While it is open, typing makes entries.
type game struct {
	page   *Page
	job    kit.Job
	advice advice
}

// advice is the answer to Check or Hint, until the next move.
type advice struct {
	bench.Block
	shaded, faulty []int
}

func (p *Page) playing() bool {
	_, playing := p.Sheet().(*game)
	return playing
}

// game begins play mode if need be, and returns its sheet.
func (p *Page) game() *game {
	if g, playing := p.Sheet().(*game); playing {
		return g
	}
	if p.cages != nil {
		p.cages.settle()
	}
	g := &game{page: p}
	p.OpenSheet(g)
	p.modeChanged()
	return g
}

func (p *Page) play() { p.game() }

func (p *Page) modeChanged() {
	p.Reconsider()
	p.refresh()
	p.UI.MenusChanged()
}

func (g *game) Title() string { return "Try it yourself" }

func (g *game) Closed() {
	g.job.Cancel()
	g.page.modeChanged()
}

func (g *game) moved() {
	g.job.Cancel()
	g.advise(advice{})
}

func (g *game) advise(a advice) {
	g.advice = a
	g.page.RefreshSheet()
}

func (g *game) mark(marks *board.SudokuMarks) {
	marks.Shaded, marks.Faulty = g.advice.shaded, g.advice.faulty
}

func (g *game) grid() sudoku.Grid { return g.page.subject(nil).(board.Sudoku).Position().Givens }

func (g *game) Blocks() []bench.Block {
	p, grid := g.page, g.grid()
	status := bench.Block{Tone: bench.Quiet, Text: fmt.Sprintf(
		"%s to go. Your digits are purple, and the givens are locked. Press / to switch between digits and notes.",
		figure.Of(len(grid)-grid.Filled(), "cell"))}
	if grid.Filled() == len(grid) {
		status = bench.Block{Text: "The grid is full, but it breaks a rule. Check shows where.", Tone: bench.Bad}
		if p.puzzle().SolvedBy(grid) {
			status = bench.Block{Heading: "You solved it!", Text: "Every rule holds.", Tone: bench.Good}
		}
	}
	return []bench.Block{status, {Buttons: []kit.Button{
		{Label: "Hint", Style: kit.Primary, Click: g.hint},
		{Label: "Check", Click: g.check},
		{Label: "Fill notes", Click: p.fillNotes},
		{Label: "Solve from here", Click: p.Run.Play},
		{Label: "Start over", Click: kit.When(p.Document().Entries != nil || p.Document().Notes != nil, p.startOver)},
	}}, g.advice.Block}
}

// consult asks for advice off the UI thread.
func (g *game) consult(ask func(context.Context, sudoku.Puzzle, sudoku.Grid) advice) {
	puzzle, grid := g.page.puzzle(), g.grid()
	g.advise(advice{Block: bench.Block{Text: "Thinking…", Tone: bench.Quiet}})
	g.job.Start(g.page.UI, func(ctx context.Context, _ kit.Report) func() {
		a := ask(ctx, puzzle, grid)
		return func() { g.advise(a) }
	})
}

func (g *game) check() { g.consult(checkEntries) }

func checkEntries(ctx context.Context, puzzle sudoku.Puzzle, grid sudoku.Grid) advice {
	mistakes, err := explain.Check(ctx, puzzle, grid)
	a := advice{Block: bench.Block{Heading: "Check", Tone: bench.Bad}, faulty: slices.Concat(mistakes.Wrong, mistakes.Incompatible)}
	names := func(cells []int) string {
		var all []string
		for _, cell := range cells {
			all = append(all, puzzle.CellName(cell))
		}
		return strings.Join(all, ", ")
	}
	switch {
	case errors.Is(err, explain.ErrUnsolvable):
		a.Text = "The puzzle itself has no solution, whatever you enter."
	case mistakes.None():
		a.Text, a.Tone = "No mistakes: your entries can be completed to a solution.", bench.Good
	case len(mistakes.Wrong) > 0:
		a.Text = "No solution has what you entered in " + names(mistakes.Wrong) + "."
	default:
		a.Text = "Each of " + names(mistakes.Incompatible) + " is in some solution, but no solution has them all."
	}
	return a
}

func (g *game) hint() {
	g.consult(func(ctx context.Context, puzzle sudoku.Puzzle, grid sudoku.Grid) advice {
		if a := checkEntries(ctx, puzzle, grid); a.Tone == bench.Bad {
			a.Heading = "No hint can build on this"
			return a
		}
		move, _ := reason.Hint(ctx, puzzle, grid) // fails only when cancelled
		if !move.Forced() {
			return advice{Block: bench.Block{Heading: "Hint", Text: move.Text}}
		}
		text := move.Text
		if len(move.Steps) > 1 {
			text = strings.Join(move.Steps, "\n")
		}
		enter := func() {
			g.page.edit(func(doc *format.Document) { g.page.write(doc, move.Cell, move.Digit) })
			g.page.point(move.Cell)
		}
		return advice{shaded: append(move.Cells, move.Cell, move.Cell), Block: bench.Block{
			Heading: "Hint: " + move.Technique.String(), Text: text,
			Buttons: []kit.Button{{Label: fmt.Sprintf("Enter %v in %s", move.Digit, puzzle.CellName(move.Cell)), Click: enter}},
		}}
	})
}

func (p *Page) fillNotes() {
	p.edit(func(doc *format.Document) { doc.Notes = reason.Candidates(doc.Sudoku, doc.Entries) })
}

func (p *Page) startOver() {
	p.Edit(func(doc *format.Document) { doc.Entries, doc.Notes = nil, nil })
}
