package lesson

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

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

// A gamePad holds the moves to choose from, and the score.
type gamePad struct {
	p       *Page
	content *fyne.Container
	moves   *kit.Buttons
	score   *widget.Label
}

func newGamePad(p *Page) *gamePad {
	g := &gamePad{p: p}
	g.moves = kit.NewButtons(p.ui, picture.Center, p.gameMoves)
	g.score = &widget.Label{Alignment: fyne.TextAlignCenter, Truncation: fyne.TextTruncateEllipsis}
	g.content = kit.NewCard(kit.Column(0, g.moves, g.moves, g.score))
	return g
}

func (p *Page) gameMoves() (moves []kit.Button) {
	if !p.page().Game {
		return nil
	}
	for digit := 1; digit <= p.gameSize(); digit++ {
		guess := kit.When(!p.gameOver(), func() { p.guess(digit) })
		moves = append(moves, kit.Button{Label: strconv.Itoa(digit), Click: guess})
	}
	return append(moves, kit.Button{Label: "Back up", Click: kit.When(!p.gameOver(), p.backUp)})
}

func (g *gamePad) refresh() {
	if !g.p.page().Game {
		return
	}
	score := course.Remark{Moves: len(g.p.game.first)}
	for _, hit := range g.p.game.first {
		if hit {
			score.Hits++
		}
	}
	g.score.SetText(score.Say(g.p.course.Phrases.Score))
	g.moves.Refresh()
}
