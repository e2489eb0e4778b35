package inspect

import (
	"backtrack/engine/picture"
	"backtrack/gui/kit"
)

const headerHeight = 34

func (p *Panel) drawFrame(s *picture.Scene, c *kit.Control) {
	s.Card(s.Bounds)
	header, _ := s.Bounds.CutTop(headerHeight)
	s.Fill(picture.Rect{Y: header.Bottom() - 1, W: header.W, H: 1}, s.Palette.Border)
	choice := kit.Choice{Chosen: int(p.tab), Choose: func(i int) { p.SetTab(Tab(i)) }}
	for i := range p.inspectors() {
		choice.Labels = append(choice.Labels, Tab(i).String())
	}
	header = header.Inset(4, 0)
	_, rest := header.CutLeft(c.Tabs(s, header, kit.TextSize-1, choice))
	buttons, corner := rest.Inset(0, 5).CutLeft(rest.W - 28)
	buttons.W -= 4
	c.Buttons(s, buttons, picture.Right, p.inspectors()[p.tab].Buttons()...)
	c.Button(s, corner, kit.Button{Style: kit.Flat, Click: p.flipExpanded})
	drawExpander(s, picture.Around(corner.Center(), 12), p.expanded)
}

// drawExpander draws two corners that point outwards, or inwards once expanded.
func drawExpander(s *picture.Scene, r picture.Rect, expanded bool) {
	for _, corner := range [...]picture.Point{r.At(1, 0), r.At(0, 1)} {
		tip, tail := corner, corner.Towards(r.Center(), 0.75)
		if expanded {
			tip, tail = tail, tip
		}
		s.Line(1.6, s.Palette.Muted, picture.Pt(tail.X, tip.Y), tip, picture.Pt(tip.X, tail.Y))
		s.Line(1.6, s.Palette.Muted, tip, tail)
	}
}
