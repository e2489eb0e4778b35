package kit

import (
	"image/color"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"backtrack/engine/picture"
)

const (
	toastTime   = 5 * time.Second
	toastWidth  = 560
	toastMargin = 32
	toastFloor  = 96
	// longestToast is the most characters shown, which is about five lines.
	longestToast = 400
)

// A toast is a passing message in the lower right of the window, clear of the
// board and the transport. A click takes it away.
type toast struct {
	widget.BaseWidget
	ui      *UI
	layer   *fyne.Container
	words   widget.TextSegment
	text    *widget.RichText
	offers  []Button
	buttons *Buttons
	serial  int
}

func newToast(ui *UI) *toast {
	t := &toast{ui: ui}
	t.words.Style.ColorName = theme.ColorNameOverlayBackground
	t.text = widget.NewRichText(&t.words)
	t.text.Wrapping = fyne.TextWrapWord
	t.buttons = NewButtons(ui, picture.Right, func() []Button { return t.offers })
	t.ExtendBaseWidget(t)
	t.Hide()
	t.layer = Arranged(func() fyne.Size { return fyne.Size{} }, t.arrange, t)
	return t
}

func (t *toast) CreateRenderer() fyne.WidgetRenderer {
	ink := func(p *picture.Palette) color.NRGBA { return p.Ink }
	return widget.NewSimpleRenderer(Tinted(ink, Padded(Gap, 6, Row(0, t.text, t.text, t.buttons))))
}

func (t *toast) Tapped(*fyne.PointEvent) { t.ui.Hush() }

// ToastLayer returns what the window stacks over its content to show messages.
func (ui *UI) ToastLayer() fyne.CanvasObject { return ui.toast.layer }

// Say shows a message for a few seconds.
func (ui *UI) Say(message string) { ui.Offer(message) }

// Offer shows a message for a few seconds, with buttons. Shift+Tab reaches them, and
// the message stays while one has the focus.
func (ui *UI) Offer(message string, offers ...Button) {
	duration := toastTime + time.Duration(len(message))*time.Second/40
	ui.Hush()
	t := ui.toast
	t.words.Text = message
	if letters := []rune(message); len(letters) > longestToast {
		t.words.Text = string(letters[:longestToast]) + "…"
	}
	t.offers = nil
	for _, offer := range offers {
		t.offers = append(t.offers, Button{Label: offer.Label, Click: func() {
			ui.Hush()
			offer.Click()
		}})
	}
	t.Show()
	t.Refresh()
	t.layer.Refresh()
	t.expire(duration)
}

func (t *toast) expire(delay time.Duration) {
	serial := t.serial
	t.ui.After(delay, func() {
		switch {
		case t.serial != serial:
		case t.buttons.hasFocus():
			t.expire(toastTime)
		default:
			t.ui.Hush()
		}
	})
}

// Hush takes the message away.
func (ui *UI) Hush() {
	t := ui.toast
	t.serial++
	if t.buttons.hasFocus() {
		ui.Window.Canvas().Unfocus()
	}
	t.Hide()
}

func (t *toast) arrange(window picture.Rect) {
	if !t.Visible() {
		return
	}
	line := fyne.MeasureText(t.words.Text, TextSize, fyne.TextStyle{}).Width
	width := min(line+4*Gap+t.buttons.MinSize().Width, toastWidth, window.W-2*toastMargin)
	t.Resize(fyne.NewSize(width, t.Size().Height)) // wrapped text has its height only once it has its width
	t.Refresh()
	height := t.MinSize().Height
	Place(t, picture.Rect{X: window.W - width - toastMargin, Y: window.H - height - toastFloor, W: width, H: height})
}
