package lesson

import (
	"strconv"

	"backtrack/engine/picture"
	"backtrack/gui/kit"
)

// drawOptions draws a question and its answers, or the common questions, with the
// reply to the one that is open.
func (p *Page) drawOptions(s *picture.Scene, c *kit.Control) {
	page, area := p.page(), s.Bounds
	size := largest(20*p.view.zoom, func(size float32) bool {
		for open := range page.Options {
			if p.listOptions(picture.NewScene(0, 0, 1, s.Palette), &kit.Control{}, area, size, open) > area.H {
				return false
			}
		}
		return true
	})
	p.listOptions(s, c, area, size, p.option)
}

// listOptions draws from the top of an area and returns the height that it took.
func (p *Page) listOptions(s *picture.Scene, c *kit.Control, area picture.Rect, size float32, open int) float32 {
	page := p.page()
	palette := s.Palette
	y := area.Y
	pad, indent := size*0.8, size*3.1
	if page.Ask != "" {
		ask := typeset(page.Ask, area.W-8, picture.Pen{Face: picture.Bold, Size: size + 5, Color: palette.Ink})
		ask.draw(s, picture.Pt(area.X+4, y+size))
		y += ask.height + size*2
	}
	for i, option := range page.Options {
		pen := picture.Pen{Size: size, Color: palette.Ink}
		width := area.W - indent - pad
		fill := palette.Card
		border := palette.Border
		reply := prose{}
		if i == open {
			reply, pen.Face = typeset(option.Reply, width, pen), picture.Bold
			switch {
			case page.Ask == "":
				border = palette.Accent
			case option.Right:
				fill, border = palette.GoodSoft, palette.Good
			default:
				fill, border = palette.BadSoft, palette.Bad
			}
			reply.height += size * 0.4
		}
		text := typeset(option.Text, width, pen)
		card := picture.Rect{X: area.X, Y: y, W: area.W, H: text.height + reply.height + 2*pad}
		head, _ := card.CutTop(text.height + 2*pad)
		if c.Part(head, kit.When(i != open, func() { p.choose(i) })) {
			border = palette.Accent
		}
		s.Round(card, picture.CardRadius, fill)
		s.Outline(card, picture.CardRadius, 1, border)
		text.draw(s, picture.Pt(card.X+indent, y+pad))
		reply.draw(s, picture.Pt(card.X+indent, y+pad+text.height+size*0.4))
		p.drawBadge(s, picture.Around(picture.Pt(card.X+indent/2, y+pad+size*0.71), size*1.55), i, i == open)
		if i == open && option.See != "" {
			c.Buttons(s, picture.Rect{X: card.X, Y: y + pad + size*0.71 - 15, W: card.W - pad, H: 30}, picture.Right,
				kit.Button{Label: "Show me", Click: func() { p.turnTo(p.course.Index(option.See)) }})
		}
		y += card.H + size*0.5
	}
	return y - area.Y - size*0.5
}

// drawBadge draws an option's key or, once it is chosen, whether it is right.
func (p *Page) drawBadge(s *picture.Scene, r picture.Rect, option int, open bool) {
	page, mark := p.page(), picture.Around(r.Center(), r.W*0.4)
	switch {
	case !open || page.Ask == "":
		s.Circle(r.Center(), r.W/2, s.Palette.Well)
		pen := picture.Pen{Face: picture.Bold, Size: r.W / 2, Color: s.Palette.Muted, Align: picture.Center}
		s.Text(strconv.Itoa(option+1), r.Center(), pen)
	case page.Options[option].Right:
		s.Circle(r.Center(), r.W/2, s.Palette.Good)
		s.Tick(mark, r.W/12, s.Palette.Card)
	default:
		s.Circle(r.Center(), r.W/2, s.Palette.Bad)
		s.Cross(mark, r.W/12, s.Palette.Card)
	}
}
