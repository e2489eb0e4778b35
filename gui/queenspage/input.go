package queenspage

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/document"
	"backtrack/engine/picture"
	"backtrack/engine/sudoku"
	"backtrack/gui/kit"
	"backtrack/gui/workspace"
)

func (p *Page) geometry() (board.Lattice, picture.Rect) {
	return board.Queens{Puzzle: p.puzzle(), Marks: board.QueensMarks{Camera: p.camera}}.Lattice(p.board.Bounds(), false)
}

func (p *Page) zoomed() bool { return p.camera.Hidden > 0 }

// A zoomed board is dragged about, so a click there counts only on release.
func (p *Page) press(press kit.Press) {
	if !p.zoomed() && !press.Secondary {
		p.click(press.At)
	}
}

func (p *Page) release(at picture.Point, dragged bool) {
	if p.zoomed() && !dragged {
		p.click(at)
	}
}

func (p *Page) click(at picture.Point) {
	lattice, window := p.geometry()
	if !window.Contains(at) {
		return
	}
	square, _ := lattice.SquareAt(at)
	p.point(square)
	if p.Run.Midway() {
		p.Revisit(square.Row)
	} else {
		p.toggle()
	}
}

func (p *Page) drag(_, by picture.Point) {
	_, window := p.geometry()
	p.look(p.camera.Pan(-by.X/window.W, -by.Y/window.H))
}

func (p *Page) scroll(at picture.Point, up float32) {
	const unitsToDouble = 60
	_, window := p.geometry()
	share := picture.Pt((at.X-window.X)/window.W, (at.Y-window.Y)/window.H)
	p.look(p.camera.Zoom(float32(math.Exp2(float64(up/unitsToDouble))), share, p.puzzle().N))
}

func (p *Page) zoom(factor float32) {
	p.look(p.camera.Zoom(factor, picture.Pt(0.5, 0.5), p.puzzle().N))
}

func (p *Page) look(camera board.Camera) {
	p.camera = camera
	p.board.Refresh()
	p.refreshControls()
}

func (p *Page) point(square engine.Square) {
	p.cursor = square
	p.Pointed()
	p.look(p.camera.Showing(square, p.puzzle().N))
	p.OnChange()
}

// lift takes away the movable queens that match.
func (p *Page) lift(doc *document.Document, match func(engine.Square) bool) {
	*p.movable(doc) = slices.DeleteFunc(*p.movable(doc), match)
}

// place puts a queen on a square. A given one displaces the player's, and stays.
func (p *Page) place(doc *document.Document, square engine.Square) {
	if !slices.Contains(doc.Queens.Placed, square) {
		doc.Tried = slices.DeleteFunc(doc.Tried, on(square))
		*p.movable(doc) = append(*p.movable(doc), square)
	}
}

func on(square engine.Square) func(engine.Square) bool {
	return func(queen engine.Square) bool { return queen == square }
}

func (p *Page) hasMovable(match func(engine.Square) bool) bool {
	doc := p.Document()
	return slices.ContainsFunc(*p.movable(&doc), match)
}

// toggle places a queen at the cursor, or lifts the one there.
func (p *Page) toggle() {
	switch {
	case p.hasMovable(on(p.cursor)):
		p.remove(p.cursor)
	case slices.Contains(p.puzzle().Placed, p.cursor):
		p.UI.Say("That queen is a given. Lift it in Edit.")
	default:
		p.Edit(func(doc *document.Document) { p.place(doc, p.cursor) })
	}
}

func (p *Page) remove(square engine.Square) {
	p.Edit(func(doc *document.Document) { p.lift(doc, on(square)) })
}

// TypedKey implements kit.Page.
func (p *Page) TypedKey(key fyne.KeyName) {
	switch to, arrow := workspace.Moved(p.cursor, key, p.puzzle().N); {
	case arrow:
		p.point(to)
	case key == fyne.KeyReturn || key == fyne.KeyEnter:
		p.toggle()
	case key == fyne.KeyDelete:
		p.remove(p.cursor)
	case key == fyne.KeyBackspace:
		if p.Editable() && !p.hasMovable(p.inCursorRow) {
			p.point(engine.Square{Row: max(p.cursor.Row-1, 0), Col: p.cursor.Col})
		}
		p.Edit(func(doc *document.Document) { p.lift(doc, p.inCursorRow) })
	case key == fyne.KeyEscape:
		p.CloseSheet()
	}
}

func (p *Page) inCursorRow(queen engine.Square) bool { return queen.Row == p.cursor.Row }

// TypedRune implements kit.Page. A digit puts the row's queen in that column and
// moves down, so a position is typed straight through.
func (p *Page) TypedRune(r rune) {
	d, isDigit := sudoku.DigitOf(r)
	switch column, n := int(d), p.puzzle().N; {
	case r == '+' || r == '=':
		p.zoom(2)
	case r == '-':
		p.zoom(0.5)
	case r == 'q' || r == 'Q':
		p.toggle()
	case isDigit && column <= min(n, 9):
		if p.Edit(func(doc *document.Document) {
			p.lift(doc, p.inCursorRow)
			if column > 0 {
				p.place(doc, engine.Square{Row: p.cursor.Row, Col: column - 1})
			}
		}) {
			p.point(engine.Square{Row: min(p.cursor.Row+1, n-1), Col: p.cursor.Col})
		}
	}
}
