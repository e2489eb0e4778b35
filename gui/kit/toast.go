package kit

import (
	"time"

	"fyne.io/fyne/v2"

	"backtrack/engine/picture"
)

const (
	toastTime   = 5 * time.Second
	toastWidth  = 560
	toastMargin = 32
	toastFloor  = 96
	toastInset  = 14
)

// A toast is a passing message in the lower right of the window, clear of the
// board and the transport.
type toast struct {
	Control
	layer   *fyne.Container
	message string
	offer   Button
	serial  int
}

func newToast(ui *UI) *toast {
	t := &toast{}
	t.Init(ui, t, fyne.Size{}, t.draw)
	t.Hide()
	t.layer = Arranged(func() fyne.Size { return fyne.Size{} }, t.arrange, t)
	return t
}

// ToastLayer returns what the window stacks over its content to show messages.
func (ui *UI) ToastLayer() fyne.CanvasObject { return ui.toast.layer }

// Say shows a message for a few seconds.
func (ui *UI) Say(message string) { ui.Offer(message, Button{}) }

// Offer shows a message for a few seconds, with a button.
func (ui *UI) Offer(message string, offer Button) {
	t := ui.toast
	t.message, t.offer = message, offer
	t.serial++
	serial := t.serial
	t.Show()
	t.layer.Refresh()
	ui.After(toastTime+time.Duration(len(message))*time.Second/40, func() {
		if t.serial == serial {
			t.Hide()
		}
	})
}

// Hush takes the message away.
func (ui *UI) Hush() { ui.toast.Hide() }

func (t *toast) pen() picture.Pen { return picture.Pen{Size: TextSize, Color: t.ui.Palette().Card} }

func (t *toast) offerWidth() float32 {
	if t.offer.Click == nil {
		return 0
	}
	return t.offer.Width()
}

func (t *toast) arrange(window picture.Rect) {
	pen, margins := t.pen(), 2*toastInset+t.offerWidth()
	width := min(pen.Width(t.message)+margins+4, toastWidth, window.W)
	height := 20 + pen.Leading()*float32(min(len(pen.Wrap(t.message, width-margins)), 5))
	Place(t, picture.Rect{X: window.W - width - toastMargin, Y: window.H - height - toastFloor, W: width, H: height})
}

func (t *toast) draw(s *picture.Scene) {
	s.Round(s.Bounds, picture.CardRadius, s.Palette.Ink)
	text, button := s.Bounds.Inset(toastInset, 5).CutLeft(s.Bounds.W - 2*toastInset - t.offerWidth())
	s.Paragraph(t.message, text, t.pen())
	if t.offer.Click != nil {
		button.X += 9
		button.Y = button.Center().Y - 14
		button.H = 28
		t.Button(s, button, Button{Label: t.offer.Label, Click: func() {
			t.Hide()
			t.offer.Click()
		}})
	}
	t.Part(s.Bounds, t.Hide)
}
