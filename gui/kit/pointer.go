package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"backtrack/engine/picture"
)

func point(p fyne.Position) picture.Point { return picture.Pt(p.X, p.Y) }

// A Control is a painted chart or listing with parts that light up under the pointer
// and can be clicked. It does not take the focus.
type Control struct {
	Surface
	parts   []part
	pointer *picture.Point
}

type part struct {
	picture.Rect
	click func()
}

// Init prepares a control that is embedded in the widget self.
func (c *Control) Init(ui *UI, self fyne.Widget, minSize fyne.Size, draw func(*picture.Scene)) {
	c.Surface.Init(ui, self, minSize, func(s *picture.Scene) {
		c.parts = nil
		draw(s)
	})
}

// Part declares, while drawing, a rectangle that can be clicked, and reports
// whether the pointer is over it. With no click function it is disabled.
func (c *Control) Part(r picture.Rect, click func()) (hovered bool) {
	if click == nil {
		return false
	}
	c.parts = append(c.parts, part{r, click})
	return c.pointer != nil && r.Contains(*c.pointer)
}

// Tapped implements fyne.Tappable.
func (c *Control) Tapped(e *fyne.PointEvent) {
	c.Scene() // the parts as they are now, not as last painted
	for _, part := range c.parts {
		if part.Contains(point(e.Position)) {
			part.click()
			c.Refresh()
			return
		}
	}
}

// MouseIn implements desktop.Hoverable.
func (c *Control) MouseIn(e *desktop.MouseEvent) { c.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (c *Control) MouseMoved(e *desktop.MouseEvent) {
	c.pointer = new(point(e.Position))
	c.Refresh()
}

// MouseOut implements desktop.Hoverable.
func (c *Control) MouseOut() {
	c.pointer = nil
	c.Refresh()
}

// A Pad is a surface that follows the mouse closely: a board, a plot, a map.
// Any of its functions may be nil.
type Pad struct {
	Surface
	OnPress   func(Press)
	OnDrag    func(at, by picture.Point)
	OnRelease func(at picture.Point, dragged bool)
	OnScroll  func(at picture.Point, up float32)

	dragged bool
}

// A Press is a mouse button going down.
type Press struct {
	At        picture.Point
	Secondary bool // the right button
	Extend    bool // Shift, Ctrl or Cmd is down
}

// NewPad returns a pad that calls draw for its scene.
func NewPad(ui *UI, minSize fyne.Size, draw func(*picture.Scene)) *Pad {
	p := &Pad{}
	p.Init(ui, p, minSize, draw)
	return p
}

// MouseDown implements desktop.Mouseable.
func (p *Pad) MouseDown(e *desktop.MouseEvent) {
	p.dragged = false
	if p.OnPress != nil {
		p.OnPress(Press{point(e.Position), e.Button == desktop.MouseButtonSecondary, e.Modifier != 0})
	}
}

// MouseUp implements desktop.Mouseable.
func (p *Pad) MouseUp(e *desktop.MouseEvent) {
	if p.OnRelease != nil && e.Button != desktop.MouseButtonSecondary {
		p.OnRelease(point(e.Position), p.dragged)
	}
}

// Dragged implements fyne.Draggable.
func (p *Pad) Dragged(e *fyne.DragEvent) {
	p.dragged = true
	if p.OnDrag != nil {
		p.OnDrag(point(e.Position), picture.Pt(e.Dragged.DX, e.Dragged.DY))
	}
}

// DragEnd implements fyne.Draggable.
func (p *Pad) DragEnd() {}

// Scrolled implements fyne.Scrollable.
func (p *Pad) Scrolled(e *fyne.ScrollEvent) {
	if p.OnScroll != nil {
		p.OnScroll(point(e.Position), e.Scrolled.DY)
	}
}
