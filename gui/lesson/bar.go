package lesson

import (
	"backtrack/engine/picture"
	"backtrack/gui/kit"
)

// drawBar draws what changes the page's demo: a switch, a choice, or a way to edit it.
func (p *Page) drawBar(s *picture.Scene, c *kit.Control) {
	switch page := p.page(); {
	case page.Switch != "":
		p.drawBugSwitch(s, c)
	case len(page.Demos) > 1:
		choice := kit.Choice{Chosen: p.variant, Choose: p.showDemo}
		for _, d := range page.Demos {
			choice.Labels = append(choice.Labels, d.Label)
		}
		c.Segments(s, s.Bounds, choice)
	case len(page.Demos) == 1:
		buttons := []kit.Button{{Label: "Edit the input…", Click: p.edit}}
		if p.progress.Inputs[page.ID] != "" {
			buttons = append(buttons, kit.Button{Label: "Restore", Style: kit.Flat, Click: func() { p.setInput("") }})
		}
		c.Buttons(s, s.Bounds.Inset(0, 2), picture.Left, buttons...)
	}
}

// drawCaption says what the step on show did, and no more.
func (p *Page) drawCaption(s *picture.Scene) {
	s.Card(s.Bounds)
	sentence := p.run.Subject().Tell(p.run.Strategy(), p.run.Frame().State)
	pen := picture.Pen{Size: 18 * p.view.zoom, Color: s.Palette.Ink, Align: picture.Center}
	s.Paragraph(sentence, s.Bounds.Inset(16, 8), pen)
}

// drawBugSwitch draws a switch as wide as the bar, which is red while it is on.
func (p *Page) drawBugSwitch(s *picture.Scene, c *kit.Control) {
	on := p.variant == 1
	fill := s.Palette.Card
	border := s.Palette.Border
	ink := s.Palette.Ink
	if on {
		fill = s.Palette.BadSoft
		border = s.Palette.Bad
		ink = s.Palette.Bad
	}
	if c.Part(s.Bounds, p.switchDemo) {
		border = ink
	}
	s.Round(s.Bounds, picture.CardRadius, fill)
	s.Outline(s.Bounds, picture.CardRadius, 1, border)
	area := s.Bounds.Inset(12, 0)
	width := c.Switch(s, area, "", on, p.switchDemo)
	pen := picture.Pen{Face: picture.Bold, Size: kit.TextSize + 1, Color: ink}
	s.Text(p.page().Switch, area.At(0, 0.5).Add(width+3, 0), pen)
}
