package sudokupage

import (
	"fmt"
	"strings"

	"backtrack/engine/board"
	"backtrack/engine/document"
	"backtrack/engine/sudoku"
	"backtrack/engine/sudoku/technique"
	"backtrack/engine/words"
	"backtrack/gui/kit"
	"backtrack/gui/tab"
	"backtrack/gui/workspace"
)

// game is the sheet of play mode. While it is open, typing makes entries.
type game struct {
	page   *Page
	job    kit.Job
	advice advice
}

func (p *Page) playing() bool { return p.Mode() == tab.Play }

func (p *Page) switched(tab.Mode) {
	if p.playing() {
		p.play()
	}
}

// game begins play mode if need be, and returns its sheet.
func (p *Page) game() *game {
	p.SetMode(tab.Play)
	if g, playing := p.Sheet().(*game); playing {
		return g
	}
	p.handedOver = false
	if p.cages != nil {
		p.cages.setDigits(true) // so that no digit typed after the game changes a sum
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

func (g *game) Title() string {
	if g.page.puzzle().SolvedBy(g.grid()) {
		return "You solved it!"
	}
	return "Try it yourself"
}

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

func (g *game) mark(b *board.Sudoku) {
	b.Marks.Shaded = g.advice.shaded
	b.Marks.Faulty = append(b.Marks.Faulty, g.advice.faulty...)
}

func (g *game) grid() sudoku.Grid {
	return g.page.Document().Subject(document.Solution{}).(board.Sudoku).Position().Givens
}

func (g *game) Blocks() []workspace.Block {
	p, grid := g.page, g.grid()
	startOver := kit.Button{
		Label: "Start over",
		Click: kit.When(p.Document().Entries != nil || p.Document().Notes != nil, p.startOver),
	}
	status := workspace.Block{Tone: workspace.Quiet, Text: fmt.Sprintf(
		"%s to go. Your digits are purple, and the givens are locked. Press / to switch between digits and notes.",
		words.Of(len(grid)-grid.Filled(), "cell"))}
	switch {
	case p.puzzle().SolvedBy(grid):
		return []workspace.Block{
			{Text: "Every cell is filled, and every rule holds.", Tone: workspace.Good},
			{Heading: "Play another", Buttons: append(p.levelButtons(), startOver)},
		}
	case p.Run.Rest().Solved:
		return []workspace.Block{{
			Text:    "The board shows a solution. Where your entry was different, it is marked in red.",
			Buttons: []kit.Button{{Label: "Back to my game", Style: kit.Primary, Click: p.Run.Reset}},
		}}
	case grid.Filled() == len(grid):
		status = workspace.Block{
			Text: "The grid is full, but it breaks a rule. Check shows where.",
			Tone: workspace.Bad,
		}
	}
	blocks := []workspace.Block{status, {Buttons: []kit.Button{
		{Label: "Hint", Style: kit.Primary, Click: g.hint},
		{Label: "Check", Click: g.check},
		{Label: "Fill notes", Click: p.fillNotes},
		{Label: "Solve from here", Click: p.Run.Play},
		startOver,
	}}}
	if g.advice.Text != "" {
		blocks = append(blocks, g.advice.Block)
	}
	if len(g.advice.argument) > 0 {
		blocks = append(blocks, workspace.Block{
			Heading: "How to get there",
			Text:    strings.Join(g.advice.argument, "\n"),
			Tone:    workspace.Quiet,
		})
	}
	return append(blocks, g.selection())
}

// selection spells out the selected cell's notes and its cage's combinations.
func (g *game) selection() workspace.Block {
	p := g.page
	var lines []string
	if notes := p.Document().Notes; notes != nil && notes[p.cursor] != 0 && g.grid()[p.cursor] == sudoku.Empty {
		lines = append(lines, "Notes: "+notes[p.cursor].String())
	}
	if p.cages != nil && p.cages.current().sum != sudoku.NoSum {
		lines = append(lines, p.cages.describe(p.shown().Position()).text)
	}
	if lines == nil {
		return workspace.Block{}
	}
	return workspace.Block{Heading: p.puzzle().CellName(p.cursor), Text: strings.Join(lines, "\n")}
}

func (p *Page) fillNotes() {
	p.edit(func(doc *document.Document) { doc.Notes = technique.Candidates(doc.Sudoku, doc.Entries) })
}

func (p *Page) startOver() {
	p.Edit(func(doc *document.Document) { doc.Entries, doc.Notes = nil, nil })
}
