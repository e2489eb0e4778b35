package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"backtrack/engine/picture"
)

const buttonGap = 6

// Buttons is a group of buttons, which it asks for at each Refresh. It reuses its
// widgets, so that the focus stays, and draws nothing while they stay the same.
type Buttons struct {
	widget.BaseWidget
	ui      *UI
	ask     func() []Button
	arrange arrangeButtons
	back    fyne.CanvasObject // may be nil
	buttons []*button
}

// An arrangeButtons places buttons of the given least sizes in some room. It also
// returns the least room that it needs at that width.
type arrangeButtons func(sizes []fyne.Size, room fyne.Size) (places []picture.Rect, least fyne.Size)

func newButtons(ui *UI, ask func() []Button, arrange arrangeButtons) *Buttons {
	g := &Buttons{ui: ui, ask: ask, arrange: arrange}
	g.ExtendBaseWidget(g)
	return g
}

// NewButtons returns a row of buttons, each at its own width, against the left or
// the right of its room or in the middle. With too little room they are squeezed.
func NewButtons(ui *UI, align picture.Align, buttons func() []Button) *Buttons {
	return newButtons(ui, buttons, inRow(align, buttonGap, false))
}

// NewFlow returns buttons that wrap onto as many lines as they need.
func NewFlow(ui *UI, buttons func() []Button) *Buttons { return newButtons(ui, buttons, inFlow) }

// NewGrid returns buttons of one size that fill their room, in rows of at most so many.
func NewGrid(ui *UI, columns func() int, buttons func() []Button) *Buttons {
	return newButtons(ui, buttons, func(sizes []fyne.Size, room fyne.Size) ([]picture.Rect, fyne.Size) {
		return inGrid(sizes, room, max(1, min(columns(), len(sizes))))
	})
}

func inRow(align picture.Align, gap float32, fullHeight bool) arrangeButtons {
	return func(sizes []fyne.Size, room fyne.Size) (places []picture.Rect, least fyne.Size) {
		for _, size := range sizes {
			least = fyne.NewSize(least.Width+size.Width+gap, max(least.Height, size.Height))
		}
		least.Width = max(0, least.Width-gap)
		squeeze := min(1, room.Width/max(least.Width, 1))
		height := min(least.Height, room.Height)
		if fullHeight {
			height = room.Height
		}
		at := picture.Rect{X: (room.Width - least.Width*squeeze) * float32(align) / 2, Y: (room.Height - height) / 2}
		at.H = height
		for _, size := range sizes {
			at.W = size.Width * squeeze
			places = append(places, at)
			at.X += at.W + gap*squeeze
		}
		return places, least
	}
}

func inFlow(sizes []fyne.Size, room fyne.Size) (places []picture.Rect, least fyne.Size) {
	var at picture.Rect
	for _, size := range sizes {
		if at.X > 0 && room.Width > 0 && at.X+size.Width > room.Width {
			at.X, at.Y = 0, least.Height+buttonGap
		}
		at.W, at.H = size.Width, size.Height
		places = append(places, at)
		least = least.Max(fyne.NewSize(at.W, at.Bottom()))
		at.X += at.W + buttonGap
	}
	return places, least
}

func inGrid(sizes []fyne.Size, room fyne.Size, columns int) (places []picture.Rect, least fyne.Size) {
	const narrowest = 24
	rows := (len(sizes) + columns - 1) / columns
	whole := picture.Rect{W: room.Width, H: room.Height}
	for i, size := range sizes {
		places = append(places, whole.Row(i/columns, rows, buttonGap).Column(i%columns, columns, buttonGap))
		least = least.Max(fyne.NewSize(
			float32(columns)*(narrowest+buttonGap)-buttonGap, float32(rows)*(size.Height+buttonGap)-buttonGap))
	}
	return places, least
}

// CreateRenderer implements fyne.Widget.
func (g *Buttons) CreateRenderer() fyne.WidgetRenderer {
	r := &buttonsRenderer{group: g}
	r.Refresh()
	return r
}

type buttonsRenderer struct {
	group   *Buttons
	objects []fyne.CanvasObject
}

func (r *buttonsRenderer) Destroy()                     {}
func (r *buttonsRenderer) Objects() []fyne.CanvasObject { return r.objects }

func (r *buttonsRenderer) sizes() []fyne.Size {
	sizes := make([]fyne.Size, len(r.group.buttons))
	for i, b := range r.group.buttons {
		sizes[i] = b.MinSize()
	}
	return sizes
}

func (r *buttonsRenderer) MinSize() fyne.Size {
	_, least := r.group.arrange(r.sizes(), r.group.Size())
	return least
}

func (r *buttonsRenderer) Layout(size fyne.Size) {
	places, _ := r.group.arrange(r.sizes(), size)
	for i, place := range places {
		Place(r.group.buttons[i], place)
	}
	if r.group.back != nil {
		Place(r.group.back, picture.Rect{W: size.Width, H: size.Height})
	}
}

func (r *buttonsRenderer) Refresh() {
	g := r.group
	specs := g.ask()
	if len(specs) != len(g.buttons) {
		g.keep(len(specs))
		canvas.Refresh(g)
	}
	r.objects = nil
	if g.back != nil && len(specs) > 0 {
		g.back.Refresh()
		r.objects = append(r.objects, g.back)
	}
	for i, spec := range specs {
		g.buttons[i].set(spec)
		r.objects = append(r.objects, g.buttons[i])
	}
	r.Layout(g.Size())
}

func (g *Buttons) hasFocus() bool {
	return slices.ContainsFunc(g.buttons, func(b *button) bool { return b.focused })
}

// keep makes or drops widgets until there are so many.
func (g *Buttons) keep(count int) {
	for len(g.buttons) < count {
		g.buttons = append(g.buttons, newButton(g.ui, g.Refresh))
	}
	for _, dropped := range g.buttons[count:] {
		if dropped.focused {
			g.ui.Window.Canvas().Unfocus()
		}
	}
	g.buttons = g.buttons[:count]
}
