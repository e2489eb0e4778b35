package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"backtrack/engine/picture"
)

// A Role picks a colour from the palette in force.
type Role func(*picture.Palette) color.NRGBA

func cardColor(p *picture.Palette) color.NRGBA   { return p.Card }
func borderColor(p *picture.Palette) color.NRGBA { return p.Border }

// NewCard puts an object on a bordered card, with margins.
func NewCard(content fyne.CanvasObject) *fyne.Container {
	card := newBackdrop(picture.CardRadius, cardColor)
	card.border = borderColor
	return container.NewStack(card, Padded(14, 10, content))
}

// Tinted puts an object on a rounded patch, whose colour is asked for at each Refresh.
func Tinted(fill Role, content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(newBackdrop(picture.CardRadius, fill), content)
}

// OnCard puts an object on a card's colour. The window's own is that of the page,
// which so costs nothing to draw.
func OnCard(_ *UI, o fyne.CanvasObject) *fyne.Container {
	return container.NewStack(newBackdrop(0, cardColor), o)
}

// OnPage puts an object in a dialog on the page's colour.
func OnPage(_ *UI, o fyne.CanvasObject) *fyne.Container {
	return container.NewStack(newBackdrop(0, func(p *picture.Palette) color.NRGBA { return p.Page }), o)
}

// NewRule returns a thin dividing line.
func NewRule(*UI) fyne.CanvasObject { return newBackdrop(0, borderColor) }

// A backdrop is a rectangle in colours of the palette.
type backdrop struct {
	widget.BaseWidget
	shape        canvas.Rectangle
	fill, border Role // border may be nil
}

func newBackdrop(radius float32, fill Role) *backdrop {
	b := &backdrop{fill: fill}
	b.shape.CornerRadius = radius
	b.ExtendBaseWidget(b)
	return b
}

func (b *backdrop) CreateRenderer() fyne.WidgetRenderer {
	b.Refresh()
	return widget.NewSimpleRenderer(&b.shape)
}

// Refresh repaints the window only if the colour has changed.
func (b *backdrop) Refresh() {
	p := palette()
	if b.shape.FillColor == b.fill(p) {
		return
	}
	b.shape.FillColor = b.fill(p)
	if b.border != nil {
		b.shape.StrokeColor = b.border(p)
		b.shape.StrokeWidth = 1
	}
	b.shape.Refresh()
}
