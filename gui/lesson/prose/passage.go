package prose

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"backtrack/engine/picture"
	"backtrack/gui/kit"
)

// A Passage is a Text that scrolls if it is given too little room.
type Passage struct {
	// Scroll is the object to show.
	Scroll *container.Scroll

	text   *Text
	height float32
}

// NewPassage returns an empty passage.
func NewPassage(ui *kit.UI) *Passage {
	p := &Passage{text: NewText(ui)}
	p.text.OnScroll = p.scroll
	least := func() fyne.Size { return fyne.NewSize(0, p.height) }
	place := func(r picture.Rect) { kit.Place(p.text, r.Inset(ringRoom+1, ringRoom/2+1)) }
	p.Scroll = container.NewVScroll(kit.Arranged(least, place, p.text))
	p.Scroll.SetMinSize(fyne.Size{})
	return p
}

// Place shows a text in a rectangle. A new one starts from its top.
func (p *Passage) Place(source Source, size float32, r picture.Rect) {
	r = r.Inset(-ringRoom-1, -ringRoom/2-1)
	if source != p.text.source {
		p.Scroll.Offset = fyne.Position{}
	}
	p.text.Set(source, size)
	p.height = float32(int(Height(source, float32(int(r.W))-2*(ringRoom+1), size))) + 2*(ringRoom/2+1)
	kit.Place(p.Scroll, r)
	p.Scroll.Refresh()
}

func (p *Passage) scroll(lines float32) bool {
	hidden := p.height - p.Scroll.Size().Height
	if hidden > 0 {
		to := p.Scroll.Offset.Y + lines*p.text.size*leading
		p.Scroll.ScrollToOffset(fyne.NewPos(0, min(max(to, 0), hidden)))
	}
	return hidden > 0
}
