package board

import (
	"image/color"
	"strconv"

	"backtrack/engine"
	"backtrack/engine/picture"
	"backtrack/engine/search"
	"backtrack/engine/words"
)

// Tiles makes a [Subject] of any rules: each cell is a tile that shows its value.
type Tiles struct {
	Rules func() search.Rules // must return new rules at each call
	Cells int
	Noun  string // what a cell is called, such as "seat"
	Label string // what the counter of filled cells is called
}

// Strategies implements [Subject].
func (b Tiles) Strategies() engine.Offers { return engine.OnlyBacktracking(b.Rules) }

// Tell implements [Subject].
func (b Tiles) Tell(_ engine.Strategy, state search.State) string { return words.Step(b, state) }

// CellName implements [Subject].
func (b Tiles) CellName(cell int) string { return b.Noun + " " + strconv.Itoa(cell+1) }

// ValueName implements [Subject].
func (b Tiles) ValueName(value int) string { return strconv.Itoa(value) }

// Extent implements [Subject].
func (b Tiles) Extent() Extent { return Extent{Cells: b.Cells, Label: b.Label} }

// Draw implements [Subject].
func (b Tiles) Draw(s *picture.Scene, r picture.Rect, view View) {
	const longestRow = 8
	last := view.State.Last
	labels := map[int]string{}
	for _, move := range view.State.Path {
		labels[int(move.Cell)] = b.ValueName(int(move.Value))
	}
	if last.Kind == search.Reject {
		labels[last.Cell] = b.ValueName(last.Value)
	}
	square := SquaresIn(r, b.Cells, min(max(b.Cells, 1), longestRow))
	for cell := range b.Cells {
		tile := square(cell).Inset(3, 3)
		DrawTile(s, tile, labels[cell], s.Palette.Ink, s.Palette.Card)
		if last.Kind.HasCell() && last.Cell == cell {
			MarkStep(s, tile, view)
		}
	}
}

// SquaresIn returns where each square of a grid lies when it is as large as fits.
func SquaresIn(r picture.Rect, count, width int) func(square int) picture.Rect {
	height := (count + width - 1) / width
	pitch := min(r.W/float32(width), r.H/float32(height))
	r = r.Inset((r.W-pitch*float32(width))/2, (r.H-pitch*float32(height))/2)
	return func(square int) picture.Rect { return r.Row(square/width, height, 0).Column(square%width, width, 0) }
}

// DrawTile draws a label in a rounded box.
func DrawTile(s *picture.Scene, r picture.Rect, label string, ink, fill color.NRGBA) {
	s.Round(r, r.H/6, fill)
	s.Outline(r, r.H/6, 1, picture.Mix(fill, ink, 0.35))
	pen := picture.Pen{Face: picture.Bold, Size: min(r.H*0.5, r.W*0.6), Color: ink, Align: picture.Center}
	s.Text(label, r.Center(), pen.Fitting(label, r.W-4))
}

// MarkStep rings the box that a step is about, and strikes it or walls it off.
func MarkStep(s *picture.Scene, r picture.Rect, view View) {
	kind, side := view.State.Last.Kind, min(r.W, r.H)
	ring, _ := StepColors(s.Palette, kind)
	s.Outline(r, side/6, min(max(side/14, 2), 4), ring)
	switch kind {
	case search.Reject:
		Strike(s, picture.Around(r.Center(), side))
	case search.DeadEnd:
		Wall(s, picture.Around(r.At(1, 1).Add(-side/5, -side/5), side/2), view.Motion)
	}
}
