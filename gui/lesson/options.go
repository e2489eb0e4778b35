package lesson

import (
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"backtrack/engine/picture"
	"backtrack/gui/kit"
	"backtrack/gui/lesson/course"
	"backtrack/gui/lesson/prose"
)

// Measures of an option, in text sizes.
const (
	optionInset  = 0.75
	optionIndent = 3.1
	optionGap    = 0.5
)

// Options are a question and its answers, or the common questions, with the reply to
// the one that is open.
type options struct {
	p       *Page
	content *fyne.Container

	scroll *container.Scroll
	list   *fyne.Container
	ask    *prose.Text
	cards  []*optionCard // as many as any page needs
	size   float32
	height float32
}

func newOptions(p *Page) *options {
	o := &options{p: p, ask: prose.NewText(p.ui)}
	least := func() fyne.Size { return fyne.NewSize(0, o.height) }
	o.list = kit.Arranged(least, func(picture.Rect) {}, o.ask)
	for _, page := range p.course.Pages {
		for len(o.cards) < len(page.Options) {
			card := newOptionCard(o, len(o.cards))
			o.cards = append(o.cards, card)
			o.list.Add(card.content)
		}
	}
	o.scroll = container.NewVScroll(o.list)
	o.content = kit.Arranged(noSize, o.arrange, o.scroll)
	return o
}

// arrange sets the options at the size at which they fit with any of them open.
func (o *options) arrange(area picture.Rect) {
	o.size = prose.Largest(20*o.p.view.zoom, smallestText, func(size float32) bool {
		for open := range o.p.page().Options {
			if _, _, height := o.measure(area.W, size, open); height > area.H {
				return false
			}
		}
		return true
	})
	ask, cards, height := o.measure(area.W, o.size, o.p.option)
	o.height = height
	o.ask.Set(prose.Source{Heading: o.p.page().Ask}, o.size)
	kit.SetVisible(o.ask, o.p.page().Ask != "")
	kit.Place(o.ask, ask)
	for i, card := range o.cards {
		kit.SetVisible(card.content, i < len(cards))
		if i < len(cards) {
			kit.Place(card.content, cards[i])
		}
	}
	kit.Place(o.scroll, area)
	o.scroll.Offset.Y = 0
	if o.p.option != noOption {
		o.scroll.Offset.Y = max(cards[o.p.option].Bottom()-area.H, 0)
	}
	o.scroll.Refresh()
}

// measure returns where the question and the options go, with one of them open.
func (o *options) measure(width, size float32, open int) (ask picture.Rect, cards []picture.Rect, height float32) {
	page := o.p.page()
	if page.Ask != "" {
		ask = picture.Rect{X: kit.Gap, Y: size * optionInset, W: float32(int(width)) - 2*kit.Gap}
		ask.H = prose.Height(prose.Source{Heading: page.Ask}, ask.W, size)
		height = ask.Bottom() + size*optionInset
	}
	for i, option := range page.Options {
		head, reply := measureOption(option, width, size)
		card := picture.Rect{Y: height, W: width, H: head.Bottom() + size*optionInset}
		if i == open {
			card.H = reply.Bottom() + size*optionInset
		}
		cards = append(cards, card)
		height = card.Bottom() + size*optionGap
	}
	return ask, cards, height - size*optionGap
}

// measureOption returns where an option's text and its reply go within its card.
func measureOption(option course.Option, width, size float32) (text, reply picture.Rect) {
	text = picture.Rect{X: size * optionIndent, Y: size * optionInset}
	text.W = float32(int(width) - int(size*(optionIndent+optionInset)))
	text.H = prose.Height(prose.Source{Body: option.Text}, text.W, size)
	reply = text
	reply.Y = text.Bottom() + size*optionInset
	reply.H = prose.Height(prose.Source{Body: option.Reply}, reply.W, size)
	return text, reply
}

// An optionCard is an option's text on a button, and under that its reply.
type optionCard struct {
	content *fyne.Container

	of                 *options
	index              int
	card, patch, badge fyne.CanvasObject
	button, showMe     *kit.Buttons
	text               *prose.Label
	reply              *prose.Text
}

func newOptionCard(of *options, index int) *optionCard {
	p := of.p
	c := &optionCard{of: of, index: index, text: prose.NewLabel(p.ui), reply: prose.NewText(p.ui)}
	c.card = kit.NewCard(container.NewStack())
	c.patch = kit.Tinted(func(p *picture.Palette) color.NRGBA { return c.tone().color(p) }, container.NewStack())
	c.button = kit.NewGrid(p.ui, func() int { return 1 }, func() []kit.Button {
		return []kit.Button{{Style: kit.Flat, Click: func() { p.choose(index) }}}
	})
	c.badge = kit.NewSurface(p.ui, fyne.Size{}, c.drawBadge)
	c.showMe = p.newButton(picture.Right, func() kit.Button {
		return kit.Button{Label: "Show me", Click: func() { p.turnTo(p.course.Index(p.page().Options[index].See)) }}
	})
	c.content = kit.Arranged(noSize, c.arrange, c.card, c.patch, c.button, c.badge, c.text, c.reply, c.showMe)
	return c
}

func (c *optionCard) tone() tone {
	switch page := c.of.p.page(); {
	case c.index != c.of.p.option:
		return plain
	case page.Ask == "":
		return current
	case page.Options[c.index].Right:
		return right
	default:
		return wrong
	}
}

func (c *optionCard) arrange(card picture.Rect) {
	all, size := c.of.p.page().Options, c.of.size
	if c.index >= len(all) {
		return
	}
	option, open := all[c.index], c.tone() != plain
	text, reply := measureOption(option, card.W, size)
	head, _ := card.CutTop(text.Bottom() + size*optionInset)
	c.text.Set(prose.Source{Body: option.Text}, size)
	c.reply.Set(prose.Source{Body: option.Reply}, size)
	kit.SetVisible(c.reply, open)
	kit.SetVisible(c.showMe, open && option.See != "")
	if c.showMe.Visible() {
		var end picture.Rect
		head, end = head.CutLeft(head.W - c.showMe.MinSize().Width - kit.Gap)
		end.W -= kit.Gap
		kit.Place(c.showMe, end.Inset(0, 4))
	}
	kit.Place(c.card, card)
	kit.Place(c.patch, card.Inset(1, 1))
	kit.Place(c.button, head)
	kit.Place(c.badge, picture.Around(picture.Pt(text.X/2, text.Y+size*0.7), size*1.6))
	kit.Place(c.text, text)
	kit.Place(c.reply, reply)
}

// drawBadge draws an option's key or, once it is chosen, whether it is right.
func (c *optionCard) drawBadge(s *picture.Scene) {
	r := s.Bounds
	mark := picture.Around(r.Center(), r.W*0.4)
	switch c.tone() {
	case right:
		s.Circle(r.Center(), r.W/2, s.Palette.Good)
		s.Tick(mark, r.W/12, s.Palette.Card)
	case wrong:
		s.Circle(r.Center(), r.W/2, s.Palette.Bad)
		s.Cross(mark, r.W/12, s.Palette.Card)
	default:
		s.Circle(r.Center(), r.W/2, s.Palette.Well)
		pen := picture.Pen{Face: picture.Bold, Size: r.W / 2, Color: s.Palette.Muted, Align: picture.Center}
		s.Text(strconv.Itoa(c.index+1), r.Center(), pen)
	}
}
