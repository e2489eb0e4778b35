package demo

import (
	"image/color"
	"slices"
	"strconv"
	"sync"

	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/puzzles"
	"backtrack/engine/search"
)

// unit returns the size of text on a board that fills a rectangle.
func unit(r picture.Rect) float32 { return min(r.W/17, r.H/21) }

// isAbout reports whether the step on show is about a cell.
func isAbout(view board.View, cell int) bool {
	return view.State.Last.Kind.HasCell() && view.State.Last.Cell == cell
}

// drawSide draws one side of a square, counted clockwise from the top.
func drawSide(s *picture.Scene, r picture.Rect, side int, halfWidth float32, c color.NRGBA) {
	r, halfWidth = s.Aligned(r), s.Thickness(halfWidth)
	sides := [...]picture.Rect{
		{X: r.X, Y: r.Y, W: r.W},
		{X: r.Right(), Y: r.Y, H: r.H},
		{X: r.X, Y: r.Bottom(), W: r.W},
		{X: r.X, Y: r.Y, H: r.H},
	}
	s.Fill(sides[side].Inset(-halfWidth, -halfWidth), c)
}

// heavy returns the colour of walls and borders.
func heavy(p *picture.Palette) color.NRGBA {
	if p.Dark {
		return p.Muted
	}
	return p.Ink
}

// A tally lists the solutions of a small puzzle, which it finds when first asked.
type tally func() [][]int

func newTally(rules search.Rules) tally {
	return sync.OnceValue(func() [][]int { return slices.Collect(puzzles.Solutions(rules)) })
}

// draw lists the solutions found so far, or as many of the latest as fit.
func (t tally) draw(s *picture.Scene, r picture.Rect, state search.State, size float32, write func([]int) string) {
	s.Card(r)
	pen := picture.Pen{Size: size, Color: s.Palette.Muted}
	area := r.Inset(12, 6)
	title, area := area.CutTop(pen.Leading() * 1.2)
	s.Text("Found so far: "+strconv.FormatInt(state.Solutions, 10), title.At(0, 0.5), pen)
	found := t()[:state.Solutions]
	rows := max(int(area.H/pen.Leading()), 1)
	columns := 2
	if len(found) <= rows {
		columns = 1
	}
	found = found[max(len(found)-rows*columns, 0):]
	const gutter = 12
	for _, values := range found { // one size for all
		pen = pen.Fitting(write(values), area.Column(0, columns, gutter).W)
	}
	pen.Size = max(pen.Size, size*0.75)
	for i, values := range found {
		pen.Color = s.Palette.Ink
		if i == len(found)-1 && state.Last.Kind == search.Solved {
			pen.Color = s.Palette.Good
		}
		box := area.Column(i/rows, columns, gutter).Row(i%rows, rows, 0)
		s.Text(pen.Shorten(write(values), box.W), box.At(0, 0.5), pen)
	}
}
