package watch

import (
	"math"

	"fyne.io/fyne/v2"

	"backtrack/engine/picture"
	"backtrack/engine/words"
	"backtrack/gui/kit"
)

// NewTimeline returns the plot of depth over the explored run, which can be
// dragged along, under a line of jumps.
func NewTimeline(r *Run) fyne.CanvasObject {
	plot := kit.NewPad(r.ui, fyne.NewSize(260, 40), r.drawDepths)
	scrub := func(at, _ picture.Point) {
		if r.Explored() {
			share := min(max(at.X/(plot.Size().Width-1), 0), 1)
			r.GoTo(int64(math.Round(float64(share) * float64(r.frame.Record.Frontier().Steps))))
		}
	}
	plot.OnPress = func(p kit.Press) { scrub(p.At, p.At) }
	plot.OnDrag = scrub
	r.Listen(plot.Refresh)
	return kit.Column(0, plot, r.control(0, 18, r.drawJumps), plot)
}

func (r *Run) drawJumps(s *picture.Scene, c *kit.Control) {
	pen := picture.Pen{Size: kit.SmallText, Color: s.Palette.Muted}
	const title = "Depth over time"
	if !r.Explored() {
		s.Text(title, s.Bounds.At(0, 0.5), pen)
		return
	}
	end := r.frame.Record.Frontier()
	total := " of " + words.Count(end.Steps)
	jumps := []kit.Button{
		{Label: "‹ Dead end", Style: kit.Link, Click: r.PreviousDeadEnd},
		{Label: "Dead end ›", Style: kit.Link, Click: r.NextDeadEnd},
	}
	if !end.Last.Kind.Ends() {
		total = " of " + words.Short(end.Steps) + " explored"
		if end.Steps == r.frame.Steps {
			total = ""
		}
		more := kit.Button{Label: "Explore further", Style: kit.Link, Click: r.Explore}
		if r.frame.Exploring || r.playing && end.Steps == r.frame.Steps {
			more = kit.Button{Label: "Exploring…", Style: kit.Link}
		}
		jumps = append(jumps, more)
	}
	step := kit.Button{Label: "Step " + words.Count(r.frame.Steps) + total, Style: kit.Link, Click: r.askStep}
	rest, _ := s.Bounds.CutLeft(s.Bounds.W - c.Buttons(s, s.Bounds, picture.Right, step))
	if s.Bounds.W > 520 {
		_, rest = rest.CutLeft(s.Text(title, s.Bounds.At(0, 0.5), pen) + 10)
	}
	c.Buttons(s, rest, picture.Left, jumps...)
}

func (r *Run) drawDepths(s *picture.Scene) {
	p, area := s.Palette, s.Bounds.Inset(0, 2)
	s.Fill(picture.Rect{Y: area.Bottom() - 1, W: area.W, H: 1}, p.Border)
	if !r.Explored() || r.frame.Record.Frontier().Steps == 0 {
		s.Paragraph("Play or Step to plot the whole search here, then drag along it.", area,
			picture.Pen{Size: kit.SmallText, Color: picture.Fade(p.Muted, 0.7)})
		return
	}
	spans, deepest := r.frame.Record.Depths(int(area.W)), 1
	for _, span := range spans {
		deepest = max(deepest, span.High)
	}
	high := []picture.Point{area.At(1, 1), area.At(0, 1)}
	low := []picture.Point{area.At(1, 1), area.At(0, 1)}
	for i, span := range spans {
		across := float32(i) / float32(max(len(spans)-1, 1))
		high = append(high, area.At(across, 1-float32(span.High)/float32(deepest)))
		low = append(low, area.At(across, 1-float32(span.Low)/float32(deepest)))
	}
	x := area.W * float32(float64(r.frame.Steps)/float64(r.frame.Record.Frontier().Steps))
	past, future := s.Bounds.CutLeft(x)
	s.Within(past, func() {
		s.Polygon(picture.Fade(p.Accent, 0.3), high)
		s.Polygon(picture.Fade(p.Accent, 0.25), low)
	})
	s.Within(future, func() {
		s.Polygon(picture.Fade(p.Muted, 0.18), high)
		s.Polygon(picture.Fade(p.Muted, 0.14), low)
	})
	s.Round(picture.Rect{X: min(max(x-1.5, 0), area.W-3), W: 3, H: s.Bounds.H}, 1.5, p.Accent)
}
