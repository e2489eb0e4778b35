package kit

import (
	"image/color"

	"backtrack/engine/picture"
)

func (b Button) paintedPen(p *picture.Palette) picture.Pen {
	pen := picture.Pen{Size: TextSize, Color: p.Ink, Align: picture.Center}
	switch b.Style {
	case Primary:
		pen.Face, pen.Color = picture.Bold, p.OnAccent
	case Latched:
		pen.Face, pen.Color = picture.Bold, p.Accent
	case Link:
		pen.Size, pen.Color = SmallText, p.Accent
	}
	if b.Click == nil {
		pen.Color = picture.Fade(p.Muted, 0.55)
	}
	return pen
}

// Width returns the width that suits the button.
func (b Button) Width() float32 {
	padding := [...]float32{Plain: 26, Primary: 26, Latched: 26, Flat: 24, Dropdown: 36, Link: 10}[b.Style]
	return float32(int(b.paintedPen(&picture.Palette{}).Width(b.Label) + padding))
}

// Button draws a button as a part of the control.
func (c *Control) Button(s *picture.Scene, r picture.Rect, b Button) {
	p, hovered := s.Palette, c.Part(r, b.Click)
	var fill, border color.NRGBA
	switch {
	case b.Style >= Flat:
	case b.Style == Primary && b.Click != nil:
		fill = p.Accent
	case b.Style == Latched:
		fill, border = p.AccentSoft, p.Accent
	default:
		fill, border = p.Card, p.Border
	}
	if fill.A > 0 {
		s.Round(r, picture.CardRadius, fill)
	}
	if hovered {
		s.Round(r, picture.CardRadius, picture.Fade(p.Ink, 0.08))
	}
	if border.A > 0 {
		s.Outline(r, picture.CardRadius, 1, border)
	}
	pen, at := b.paintedPen(p), r.Center()
	if b.Style == Dropdown {
		at.X -= 6
		tip := at.Add(pen.Width(b.Label)/2+9, 2.5)
		s.Polygon(pen.Color, []picture.Point{tip, tip.Add(-3.5, -4.5), tip.Add(3.5, -4.5)})
	}
	s.Text(b.Label, at, pen.Fitting(b.Label, r.W-6))
}

// Buttons draws buttons side by side, each at its own width, against the left or
// the right of a rectangle or in its middle. It returns the width they take.
func (c *Control) Buttons(s *picture.Scene, r picture.Rect, align picture.Align, buttons ...Button) float32 {
	const gap = 6
	total := float32(-gap)
	for _, b := range buttons {
		total += b.Width() + gap
	}
	squeeze := min(1, r.W/max(total, 1))
	r.X += (r.W - total*squeeze) * float32(align) / 2
	for _, b := range buttons {
		r.W = b.Width() * squeeze
		c.Button(s, r, b)
		r.X += r.W + gap*squeeze
	}
	return max(total, 0) * squeeze
}

func (ch Choice) pen(p *picture.Palette, i int, hovered bool, size float32) picture.Pen {
	pen := picture.Pen{Size: size, Color: p.Muted, Align: picture.Center}
	if i == ch.Chosen {
		pen.Face = picture.Bold
	}
	if i == ch.Chosen || hovered {
		pen.Color = p.Ink
	}
	return pen
}

// Segments draws a choice as equal segments of one bar.
func (c *Control) Segments(s *picture.Scene, r picture.Rect, ch Choice) {
	raised := s.Palette.Card
	if s.Palette.Dark {
		raised = picture.Mix(s.Palette.Border, s.Palette.Ink, 0.08)
	}
	s.Round(r, picture.CardRadius, s.Palette.Well)
	for i, label := range ch.Labels {
		segment := r.Inset(3, 3).Column(i, len(ch.Labels), 0)
		hovered := c.Part(segment, func() { ch.Choose(i) })
		if i == ch.Chosen {
			s.Round(segment, picture.CardRadius-2, raised)
		}
		s.Text(label, segment.Center(), ch.pen(s.Palette, i, hovered, TextSize-1).Fitting(label, segment.W-6))
	}
}

// Tabs draws a choice as tabs from the left, the chosen one underlined, and
// returns the width they take.
func (c *Control) Tabs(s *picture.Scene, r picture.Rect, size float32, ch Choice) float32 {
	tab := r
	for i, label := range ch.Labels {
		tab.W = picture.Pen{Face: picture.Bold, Size: size}.Width(label) + 2*size
		pen := ch.pen(s.Palette, i, c.Part(tab, func() { ch.Choose(i) }), size)
		if i == ch.Chosen {
			pen.Color = s.Palette.Accent
			s.Fill(picture.Rect{X: tab.X + size*0.6, Y: tab.Bottom() - 2.5, W: tab.W - size*1.2, H: 2.5}, pen.Color)
		}
		s.Text(label, tab.Center(), pen)
		tab.X += tab.W
	}
	return tab.X - r.X
}

// Switch draws an on-off switch and its label at the left of a rectangle, and
// returns the width they take.
func (c *Control) Switch(s *picture.Scene, r picture.Rect, label string, on bool, flip func()) float32 {
	pen := picture.Pen{Size: SmallText, Color: s.Palette.Muted}
	track := picture.Rect{X: r.X, Y: r.Center().Y - 8, W: 28, H: 16}
	r.W = track.W + 7 + pen.Width(label)
	if c.Part(r, flip) {
		pen.Color = s.Palette.Ink
	}
	fill := picture.Mix(s.Palette.Border, s.Palette.Muted, 0.3)
	knob := track.At(0, 0.5).Add(8, 0)
	if on {
		fill, knob = s.Palette.Accent, track.At(1, 0.5).Add(-8, 0)
	}
	s.Round(track, 8, fill)
	s.Circle(knob, 6, s.Palette.Card)
	s.Text(label, track.At(1, 0.5).Add(7, 0), pen)
	return r.W
}

// Drop opens a list of actions under the control.
func (c *Control) Drop(_ picture.Rect, actions []Action) { c.ui.Drop(c.self, actions) }
