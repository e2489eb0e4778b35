package listbar

import (
	"image/color"
	"strings"

	"backtrack/engine"
	"backtrack/engine/document/collection"
	"backtrack/engine/picture"
	"backtrack/engine/words"
	"backtrack/gui/kit"
)

const (
	height     = 36
	arrowWidth = 30
	leastStrip = 60
)

func (b *Bar) draw(s *picture.Scene, c *kit.Control) {
	if b.source.List == nil {
		return
	}
	s.Fill(s.Bounds, s.Palette.Card)
	s.Fill(picture.Rect{Y: s.Bounds.H - 1, W: s.Bounds.W, H: 1}, s.Palette.Border)
	rest, count := s.Bounds.Inset(14, 4), b.source.Len()
	rest.H--
	take := func(width float32) (taken picture.Rect) {
		taken, rest = rest.CutLeft(width)
		return taken
	}
	place := kit.Button{
		Label: "Puzzle " + words.Count(count) + " of " + words.Count(count), Style: kit.Flat, Click: b.askJump,
	}
	width := place.Width() // the widest, so that Next stays under the pointer
	place.Label = "Puzzle " + words.Count(b.index+1) + " of " + words.Count(count)
	if b.astray {
		place.Label = "Back to puzzle " + words.Count(b.index+1)
		place.Click = func() { b.Turn(b.index) }
	}
	drawArrow(s, c, take(arrowWidth), -1, kit.When(b.index > 0, b.previous))
	c.Button(s, take(max(width, place.Width())), place)
	drawArrow(s, c, take(arrowWidth), 1, kit.When(b.index < count-1, b.next))

	rest.W -= c.Buttons(s, rest, picture.Right, b.buttons()...) + kit.Gap
	rest = rest.Inset(kit.Gap, 0)
	pen := picture.Pen{Size: kit.SmallText, Color: s.Palette.Muted}
	summary := pen.Shorten(b.summary(), rest.W-leastStrip)
	strip := take(max(rest.W-max(pen.Width(summary)+16, min(300, rest.W/2)), 0))
	b.drawStrip(s, c, strip)
	s.Text(summary, rest.At(0, 0.5).Add(14, 0), pen)
}

func (b *Bar) buttons() (buttons []kit.Button) {
	if faults := len(b.source.Faults); faults > 0 {
		buttons = append(buttons, kit.Button{
			Label: words.Count(faults) + " unreadable", Style: kit.Link, Click: b.ShowFaults,
		})
	}
	solve := kit.Button{Label: "Solve all…", Style: kit.Flat, Click: b.askSolveAll}
	if b.saveTo != "" {
		solve.Label, solve.Click = "Cancel", b.cancelSolveAll
	}
	return append(buttons, solve, kit.Button{Label: "Close list", Style: kit.Flat, Click: b.Close})
}

func (b *Bar) summary() string {
	total, count := b.progress.total, b.source.Len()
	var parts []string
	switch {
	case b.saveTo != "":
		return "Solving all: " + words.Count(total.Known()) + " of " + words.Count(count) + " done"
	case total[engine.Unique] == count:
		return "Each has exactly one solution"
	case total[engine.Unique] > 0:
		parts = append(parts, words.Count(total[engine.Unique])+" with one solution")
	}
	if total[engine.Multiple] > 0 {
		parts = append(parts, words.Count(total[engine.Multiple])+" with several")
	}
	if total[engine.None] > 0 {
		parts = append(parts, words.Count(total[engine.None])+" with none")
	}
	if total.Known() < count {
		parts = append(parts, words.Count(count-total.Known())+" to check")
	}
	return strings.Join(parts, " · ")
}

// drawStrip shows the whole list, each stretch in the colour of its worst verdict.
// A click turns to the puzzle that gave it that colour.
func (b *Bar) drawStrip(s *picture.Scene, c *kit.Control, r picture.Rect) {
	count := b.source.Len()
	parts := min(b.source.Len(), mostStretches)
	track, gap := r.Inset(0, r.H/2-4), float32(0)
	if r.W/float32(parts) >= 8 {
		gap = 2
	}
	for i := range parts {
		from, to := stretch(i, count)
		var tally collection.Tally
		if b.progress.stretches != nil {
			tally = b.progress.stretches[i]
		}
		box := track.Column(i, parts, gap)
		if c.Part(r.Column(i, parts, 0), func() {
			index, _ := b.flawed(from, to)
			b.Turn(index)
		}) {
			box = box.Inset(0, -2)
		}
		s.Fill(box, colorOf(s.Palette, tally, to-from))
	}
	if !b.astray {
		at := track.At((float32(b.index)+0.5)/float32(count), 0.5)
		s.Round(picture.Rect{X: at.X - 1.5, Y: at.Y - 9, W: 3, H: 18}, 1.5, s.Palette.Ink)
	}
}

func colorOf(p *picture.Palette, tally collection.Tally, puzzles int) color.NRGBA {
	switch {
	case tally[engine.None] > 0:
		return p.Bad
	case tally[engine.Multiple] > 0:
		return picture.Mix(p.Warn, p.Card, 0.15)
	}
	return picture.Mix(p.Border, picture.Mix(p.Good, p.Card, 0.45), float32(tally.Known())/float32(puzzles))
}

// drawArrow draws a button with a chevron that points left (-1) or right (1).
func drawArrow(s *picture.Scene, c *kit.Control, r picture.Rect, way float32, click func()) {
	c.Button(s, r, kit.Button{Click: click})
	ink, tip := s.Palette.Ink, r.Center().Add(2.5*way, 0)
	if click == nil {
		ink = picture.Mix(s.Palette.Muted, s.Palette.Card, 0.55)
	}
	s.Line(1.7, ink, tip.Add(-5*way, -5), tip, tip.Add(-5*way, 5))
}
