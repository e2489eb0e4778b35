// Package queenspage is the N-Queens tab.
package queenspage

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/document"
	"backtrack/engine/picture"
	"backtrack/engine/queens"
	"backtrack/engine/sudoku"
	"backtrack/engine/words"
	"backtrack/gui/kit"
	"backtrack/gui/tab"
	"backtrack/gui/workspace"
)

// A Page edits, solves and counts one N-Queens position.
type Page struct {
	*workspace.Workspace
	board    *kit.Pad
	cursor   engine.Square
	camera   board.Camera
	count    counting
	game     game
	controls []func() // each brings a button or a text up to date
}

// New returns a page for the document.
func New(ui *kit.UI, doc document.Document) *Page {
	p := &Page{Workspace: workspace.New(ui, doc)}
	p.board = kit.NewPad(ui, fyne.Size{}, p.draw)
	p.board.OnPress = p.press
	p.board.OnDrag = p.drag
	p.board.OnRelease = p.release
	p.board.OnScroll = p.scroll
	p.count.card = p.newCountCard()
	p.Assemble(workspace.Parts{
		Board: p.board, Pad: p.newPad(), Card: p.count.card,
		Panels: workspace.Panels{Edit: newEditPanel(), Play: p.newGamePanel()},
		Judge:  p.judge, Offers: p.offers, Changed: p.changed, ModeChanged: p.modeChanged,
		Settle: func() {}, Line: p.line,
	})
	p.Run.Listen(func() {
		if p.count.job.Running() {
			p.refreshControls() // the card may have made way for the narration
		}
	})
	return p
}

func (p *Page) puzzle() queens.Puzzle { return p.Document().Queens }

// shown returns the board with everything that is drawn on it.
func (p *Page) shown() board.Queens {
	shown := p.Shown().(board.Queens)
	shown.Marks.Camera = p.camera
	if p.ShowsCursor() {
		shown.Marks.Selected = []engine.Square{p.cursor}
	}
	if p.playing() {
		shown.Marks.Tried = p.Document().Tried
		shown.Marks.Faulty = p.game.advice.faulty
	}
	if sheet, ok := p.Sheet().(*why); ok {
		shown.Marks.Faulty = sheet.conflict
		shown.Marks.Selected = nil
	}
	return shown
}

func (p *Page) draw(s *picture.Scene) { p.Run.Draw(s, p.shown()) }

func (p *Page) changed(before document.Document, cause tab.Cause) {
	if p.puzzle().N != before.Queens.N || cause == tab.Loaded {
		p.cursor, p.camera = engine.Square{}, board.Camera{}
		p.UI.MenusChanged()
	}
	p.CloseSheet()
	p.forgetCount()
	p.forgetAdvice()
}

func (p *Page) modeChanged(tab.Mode) {
	p.forgetAdvice()
	if p.playing() {
		p.forgetCount()
	}
}

func (p *Page) judge() func(context.Context, func(workspace.Finding)) {
	doc := p.Document()
	puzzle := doc.Queens
	return func(ctx context.Context, deliver func(workspace.Finding)) {
		start := time.Now()
		answer, err := doc.Solve(ctx, sudoku.Prove)
		if err != nil {
			return
		}
		detail := words.Of(puzzle.N, "queen")
		if len(puzzle.Placed) > 0 {
			detail += ", " + words.Count(len(puzzle.Placed)) + " placed"
		}
		deliver(workspace.Finding{Answer: answer, Took: time.Since(start), Detail: detail})
	}
}

func (p *Page) offers(finding workspace.Finding) []kit.Button {
	if finding.Verdict != engine.None || p.Sheet() != nil {
		return nil
	}
	return []kit.Button{{Label: "Why not?", Click: p.explain}}
}

// line returns the column of each row's queen, with a dot for an empty row.
func (p *Page) line() (line, remark string) {
	columns := slices.Repeat([]string{"."}, p.puzzle().N)
	for _, queen := range p.shown().Shown(p.Run.Frame().State) {
		columns[queen.Row] = strconv.Itoa(queen.Col + 1)
	}
	return strings.Join(columns, " "), "Copied the column of each row's queen."
}
