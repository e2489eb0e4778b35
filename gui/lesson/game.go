package lesson

import (
	"strconv"

	"fyne.io/fyne/v2"

	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/search"
	"backtrack/gui/kit"
	"backtrack/gui/lesson/course"
)

// A game is the reader's attempt to predict each move of a Sudoku's search.
type game struct {
	cell   int // selected, or course.NoCell
	last   int // the cell that was last selected, where the arrows start
	ruling course.Ruling
	first  map[int64]bool // for each move guessed at, whether the first guess was right
}

func newGame() game { return game{cell: course.NoCell, first: map[int64]bool{}} }

func (p *Page) gameBoard() board.Sudoku { return p.demo().Subject.(board.Sudoku) }

func (p *Page) gameSize() int { return int(p.gameBoard().Puzzle.Size) }

func (p *Page) gameOver() bool { return p.here().at >= int64(p.demo().Facts.Steps) }

func (p *Page) backUp() { p.guess(search.NoValue) }

func (p *Page) guess(value int) {
	if p.gameOver() {
		return
	}
	ruling := p.course.Judge(p.demo(), p.here().at, course.Guess{Cell: p.game.cell, Value: value})
	if _, tried := p.game.first[ruling.Step]; !tried && (value == search.NoValue || p.game.cell != course.NoCell) {
		p.game.first[ruling.Step] = ruling.Right
	}
	if ruling.Right {
		p.forward()
	}
	p.game.ruling = ruling
	p.view.refresh()
}

func (p *Page) selectCell(cell int) {
	p.game.cell = cell
	p.game.last = cell
	p.game.ruling.Rejected = nil
	p.view.refresh()
}

func (p *Page) moveSelection(key fyne.KeyName) {
	n := p.gameSize()
	by, arrow := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1, fyne.KeyUp: -n, fyne.KeyDown: n}[key]
	switch to := p.game.last + by; {
	case !arrow:
	case to >= 0 && to < n*n:
		p.selectCell(to)
	default:
		p.selectCell(p.game.last)
	}
}

func (p *Page) pressBoard(press kit.Press) {
	if p.page().Game {
		if at, on := p.gameBoard().Lattice(p.view.board.Bounds(), false).SquareAt(press.At); on {
			p.selectCell(at.Row*p.gameSize() + at.Col)
		}
	}
}

// drawGameBoard draws the board with the selection, or with why a guess is illegal.
func (p *Page) drawGameBoard(s *picture.Scene) {
	b, view := p.gameBoard(), p.run.View()
	if rejected := p.game.ruling.Rejected; rejected != nil {
		view.State, view.Motion = *rejected, 0
	} else if p.game.cell != course.NoCell {
		b.Marks.Selected = []int{p.game.cell}
		view.State.Last = search.Step{}
	}
	b.Draw(s, s.Bounds, view)
}

// drawGamePad draws the moves to choose from, and the score.
func (p *Page) drawGamePad(s *picture.Scene, c *kit.Control) {
	if !p.page().Game {
		return
	}
	n := p.gameSize()
	score := course.Remark{Moves: len(p.game.first)}
	s.Card(s.Bounds)
	keys, line := s.Bounds.Inset(max(12, (s.Bounds.W-s.Bounds.H*5)/2), 12).CutTop(s.Bounds.H * 0.5)
	for digit := 1; digit <= n; digit++ {
		guess := kit.When(!p.gameOver(), func() { p.guess(digit) })
		c.Button(s, keys.Column(digit-1, n+2, kit.Gap), kit.Button{Label: strconv.Itoa(digit), Click: guess})
	}
	_, back := keys.CutLeft(keys.Column(n, n+2, kit.Gap).X - keys.X)
	c.Button(s, back, kit.Button{Label: "Back up", Click: kit.When(!p.gameOver(), p.backUp)})
	for _, right := range p.game.first {
		if right {
			score.Hits++
		}
	}
	pen := picture.Pen{Size: s.Bounds.H * 0.145, Color: s.Palette.Muted, Align: picture.Center}
	s.Text(score.Say(p.course.Phrases.Score), line.At(0.5, 0.8), pen)
}
