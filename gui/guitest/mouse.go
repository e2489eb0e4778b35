package guitest

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"backtrack/gui/kit"
)

// A Target is a widget that follows the mouse: a board or a plot. Places on
// it are given in shares of its width and height.
type Target interface {
	fyne.CanvasObject
	desktop.Mouseable
	fyne.Draggable
	fyne.Scrollable
}

func (r *Rig) corner(o fyne.CanvasObject) fyne.Position {
	return r.App.Driver().AbsolutePositionForObject(o)
}

// Below waits for a text, and returns the target that lies right under its widget.
func (r *Rig) Below(text string) Target {
	r.tb.Helper()
	var found Target
	r.Until("something to drag under "+text, func() bool {
		for _, word := range r.Words() {
			if word.Owner != nil && strings.HasPrefix(word.Text, text) {
				size := word.Owner.Size()
				found = r.targetAt(r.corner(word.Owner).AddXY(size.Width/2, size.Height+4))
			}
		}
		return found != nil
	})
	return found
}

// Slider returns the slider on show.
func (r *Rig) Slider() (found *kit.Slider) {
	r.tb.Helper()
	r.walk(func(o, _ fyne.CanvasObject) {
		if slider, ok := o.(*kit.Slider); ok {
			found = slider
		}
	})
	if found == nil {
		r.tb.Fatal("there is no slider")
	}
	return found
}

// At returns the target at a place in the window, given in shares of its size.
func (r *Rig) At(across, down float32) Target {
	r.tb.Helper()
	found := r.targetAt(within(r.Window.Content(), across, down))
	if found == nil {
		r.tb.Fatalf("nothing follows the mouse at %v, %v", across, down)
	}
	return found
}

func (r *Rig) targetAt(at fyne.Position) (found Target) {
	r.walk(func(o, _ fyne.CanvasObject) {
		if target, ok := o.(Target); ok {
			offset := at.Subtract(r.corner(o))
			if min(offset.X, offset.Y) >= 0 && offset.X < o.Size().Width && offset.Y < o.Size().Height {
				found = target
			}
		}
	})
	return found
}

func within(o fyne.CanvasObject, across, down float32) fyne.Position {
	return fyne.NewPos(across*o.Size().Width, down*o.Size().Height)
}

// A Hold is the left mouse button, held down on a target.
type Hold struct {
	target Target
	event  desktop.MouseEvent
}

// Grab presses the left button on a target.
func Grab(target Target, across, down float32) *Hold {
	h := &Hold{target: target}
	h.event.Button = desktop.MouseButtonPrimary
	h.event.Position = within(target, across, down)
	target.MouseDown(&h.event)
	return h
}

// DragTo moves the mouse, which may leave the target.
func (h *Hold) DragTo(across, down float32) {
	to := within(h.target, across, down)
	by := to.Subtract(h.event.Position)
	h.event.Position = to
	h.target.Dragged(&fyne.DragEvent{PointEvent: h.event.PointEvent, Dragged: fyne.NewDelta(by.X, by.Y)})
}

// Release lets the button go.
func (h *Hold) Release() { h.target.MouseUp(&h.event) }

// Wheel turns the wheel over a target, away from the user if up is positive.
func Wheel(target Target, across, down, up float32) {
	event := &fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, up)}
	event.Position = within(target, across, down)
	target.Scrolled(event)
}
