package kit

import "backtrack/engine/picture"

// A Choice is a few labels of which one is chosen.
type Choice struct {
	Labels []string
	Chosen int
	Choose func(index int)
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

// DrawProgress draws a bar filled to a share.
func DrawProgress(s *picture.Scene, r picture.Rect, share float32) {
	s.Round(r, r.H/2, s.Palette.Border)
	r.W = max(r.H, r.W*min(share, 1))
	s.Round(r, r.H/2, s.Palette.Accent)
}
