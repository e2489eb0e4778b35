package sudokupage

import (
	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/gui/kit"
)

// window returns the part of the surface through which the grid is seen.
func (p *Page) window() board.Lattice {
	return board.Sudoku{Puzzle: p.puzzle()}.Lattice(p.board.Bounds(), false)
}

func (p *Page) cellAt(at picture.Point) (cell int, ok bool) {
	square, _ := p.zoom.Apply(p.window()).SquareAt(at)
	return p.puzzle().Size.Cell(square), p.window().Contains(at)
}

func (p *Page) press(press kit.Press) {
	cell, ok := p.cellAt(press.At)
	switch {
	case !ok:
	case p.playing():
		p.game.press(cell, press)
	case p.caging() && !p.Run.Midway():
		p.cages.press(cell, press)
	default:
		p.point(cell)
	}
	if ok && p.Run.Frame().Steps > 0 {
		p.Revisit(cell)
	}
}

// drag adds every cell that the pointer passes well inside, so that a quick stroke
// skips none and a diagonal one takes no corners.
func (p *Page) drag(at, by picture.Point) {
	lattice, from := p.zoom.Apply(p.window()), at.Add(-by.X, -by.Y)
	samples := 1 + int(from.Distance(at)/3)
	for i := range samples {
		point := from.Towards(at, float32(i+1)/float32(samples))
		cell, inside := p.cellAt(point)
		switch {
		case !inside || cell == p.cursor || lattice.Cell(cell).Center().Distance(point) >= lattice.Pitch()*0.48:
		case p.playing() && p.game.stroke:
			p.game.point(cell, true)
		case p.caging() && p.cages.stroke && !p.Run.Midway():
			p.cages.move(cell, true)
		}
	}
}

// release also scrolls a zoomed grid, which must not move under a button that is down.
func (p *Page) release(picture.Point, bool) {
	p.game.release()
	p.reveal(p.cursor)
}
