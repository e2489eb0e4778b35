package kit

import (
	"image/color"

	"fyne.io/fyne/v2"

	"backtrack/engine/picture"
)

// Sizes that controls share.
const (
	TextSize     = 14
	SmallText    = 12
	ButtonHeight = 34
	Gap          = 8
)

// A Style is how much a button stands out.
type Style uint8

// The styles.
const (
	Plain    Style = iota // a bordered card
	Primary               // filled with the accent
	Latched               // a mode that is on
	Flat                  // text alone, as in a toolbar
	Dropdown              // Flat, with an arrow
	Link                  // small, in the accent
)

// A Button is something to click, drawn as a part of a [Control].
type Button struct {
	Label string
	Style Style
	Click func() // nil while it is disabled
}

func (b Button) pen(p *picture.Palette) picture.Pen {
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
	return float32(int(b.pen(&picture.Palette{}).Width(b.Label) + padding))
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
	pen, at := b.pen(p), r.Center()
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

// NewButtons returns a row of buttons, which it asks for at each drawing.
func NewButtons(ui *UI, align picture.Align, buttons func() []Button) *Control {
	return NewControl(ui, fyne.NewSize(0, ButtonHeight), func(s *picture.Scene, c *Control) {
		c.Buttons(s, s.Bounds, align, buttons()...)
	})
}

// When returns click if a button is to be enabled, and nil if not.
func When(enabled bool, click func()) func() {
	if enabled {
		return click
	}
	return nil
}
