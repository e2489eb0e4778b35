package prose

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"backtrack/engine/picture"
	"backtrack/gui/kit"
)

// A Label is prose that lets the mouse through to what is behind it. It wraps at the
// width that it is given; [Height] says how tall that makes it.
type Label struct {
	widget.BaseWidget

	ui             *kit.UI
	self           fyne.Widget // the widget that it is, or is embedded in
	source         Source
	text           styled
	size           float32
	runs           []run
	anchor, cursor int  // the ends of the selection, in either order
	ringed         bool // it shows the keyboard's focus
}

// NewLabel returns an empty label.
func NewLabel(ui *kit.UI) *Label {
	l := &Label{ui: ui}
	l.self = l
	l.ExtendBaseWidget(l)
	return l
}

// Set changes the text and its size. It costs nothing if they are the same.
func (l *Label) Set(source Source, size float32) {
	if source == l.source && size == l.size {
		return
	}
	if source != l.source {
		l.source, l.text = source, parse(source)
		l.anchor, l.cursor = 0, 0
	}
	l.size = size
	l.Refresh()
}

func (l *Label) selection() (from, to int) { return min(l.anchor, l.cursor), max(l.anchor, l.cursor) }

// CreateRenderer implements fyne.Widget.
func (l *Label) CreateRenderer() fyne.WidgetRenderer { return &renderer{label: l} }

type renderer struct {
	label   *Label
	objects []fyne.CanvasObject
}

func (r *renderer) Destroy()                     {}
func (r *renderer) MinSize() fyne.Size           { return fyne.Size{} }
func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *renderer) Layout(fyne.Size)             { r.Refresh() }

func (r *renderer) Refresh() {
	l := r.label
	l.runs, _ = l.text.typeset(l.Size().Width, l.size)
	r.objects = nil
	if l.ringed {
		ring := &canvas.Rectangle{StrokeColor: l.ui.Palette().Accent, StrokeWidth: 2, CornerRadius: 4}
		r.add(ring, picture.Rect{W: l.Size().Width, H: l.Size().Height}.Inset(-ringRoom, -ringRoom/2))
	}
	for _, each := range l.runs {
		r.addHighlight(each)
		r.addText(each)
	}
	canvas.Refresh(l.self)
}

func (r *renderer) add(o fyne.CanvasObject, box picture.Rect) {
	o.Move(fyne.NewPos(box.X, box.Y))
	o.Resize(fyne.NewSize(box.W, box.H))
	r.objects = append(r.objects, o)
}

func (r *renderer) addHighlight(each run) {
	l, box := r.label, each.box
	from, to := l.selection()
	if max(from, each.from) < min(to, each.to) {
		box.X = l.text.offset(each, from, l.size)
		box.W = l.text.offset(each, to, l.size) - box.X
		r.add(canvas.NewRectangle(theme.Color(theme.ColorNameSelection)), box)
	}
}

func (r *renderer) addText(each run) {
	l, box := r.label, each.box
	style := l.text.styles[each.from]
	if style.raised {
		box.Y -= l.size * 0.3
	}
	text := canvas.NewText(string(l.text.runes[each.from:each.to]), l.ui.Palette().Ink)
	text.TextSize, text.TextStyle = style.size(l.size), style.font()
	r.add(text, box)
}
