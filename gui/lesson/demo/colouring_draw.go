package demo

import (
	"cmp"
	"image/color"
	"slices"

	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/puzzles"
	"backtrack/engine/search"
)

func (b mapBoard) Draw(s *picture.Scene, r picture.Rect, view board.View) {
	p := s.Palette
	painted := puzzles.Values(view.State)
	last := view.State.Last
	pale := func(c color.NRGBA) color.NRGBA { return picture.Mix(p.Card, c, 0.42) }
	gold := p.Heat(0.5)
	if p.Dark {
		gold = picture.Mix(p.Card, p.Warn, 0.58)
	}
	paints := [maxColours + 1]color.NRGBA{p.Card, pale(p.Accent), gold, pale(p.Good), pale(p.Player), pale(p.Bad)}
	box := board.SquaresIn(r.Inset(3, 3), len(b.squares), b.width)
	shown := make([]int, len(b.names))
	copy(shown, painted)
	for square, region := range b.squares {
		s.Fill(box(square), paints[shown[region]])
	}
	outline := func(region int, width float32, c color.NRGBA) {
		for square, other := range b.squares {
			for side, beyond := range b.around(square) {
				if other == region && beyond != region {
					drawSide(s, box(square), side, width, c)
				}
			}
		}
	}
	for region := range b.names {
		outline(region, 1, heavy(p))
	}
	if last.Kind.HasCell() {
		ring, _ := board.StepColors(p, last.Kind)
		if neighbour, found := b.Clash(painted, last.Cell, last.Value); found && last.Kind == search.Reject {
			outline(neighbour, 2.5, p.Bad)
		}
		outline(last.Cell, 2.5, ring)
	}
	size := min(unit(r)*1.25, box(0).W*0.54)
	named := size >= 12.5 // otherwise a colour's name could not be read, and the letter takes its room
	for region, name := range b.names {
		at := b.middle(region, box)
		pen := picture.Pen{Face: picture.Bold, Size: size, Color: p.Ink, Align: picture.Center}
		if !named {
			pen.Size = box(0).W * 0.75
			s.Text(string(name), at, pen)
			if isAbout(view, region) && last.Kind == search.DeadEnd {
				board.Wall(s, picture.Around(at, box(0).W), view.Motion)
			}
			continue
		}
		s.Text(string(name), at.Add(0, -size*0.42), pen)
		pen.Face = picture.Regular
		pen.Size = size * 0.72
		at.Y += size * 0.4
		s.Text(b.ValueName(shown[region]), at, pen)
		switch {
		case isAbout(view, region) && last.Kind == search.Reject:
			pen.Color = p.Bad
			half := s.Text(b.ValueName(last.Value), at, pen)/2 + 2
			s.Line(1.2, p.Bad, at.Add(-half, 1), at.Add(half, 1))
		case isAbout(view, region) && last.Kind == search.DeadEnd:
			board.Wall(s, picture.Around(at.Add(0, -size*0.4), size*1.5), view.Motion)
		}
	}
}

// middle returns the centre of a region's most central square.
func (b mapBoard) middle(region int, box func(int) picture.Rect) picture.Point {
	var centres []picture.Point
	var mean picture.Point
	for square, other := range b.squares {
		if other == region {
			centres = append(centres, box(square).Center())
			mean = mean.Towards(box(square).Center(), 1/float32(len(centres)))
		}
	}
	return slices.MinFunc(centres, func(a, c picture.Point) int {
		return cmp.Compare(a.Distance(mean), c.Distance(mean))
	})
}
