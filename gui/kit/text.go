package kit

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A Tone is the colour of a text. The zero Tone is that of ordinary text.
type Tone fyne.ThemeColorName

// The tones.
const (
	Ink    Tone = ""
	Muted       = Tone(theme.ColorNamePlaceHolder)
	Accent      = Tone(theme.ColorNamePrimary)
	Good        = Tone(theme.ColorNameSuccess)
	Warn        = Tone(theme.ColorNameWarning)
	Bad         = Tone(theme.ColorNameError)
)

// A TextStyle is how a text looks. The zero style is that of a paragraph.
type TextStyle struct {
	Tone       Tone
	Size       fyne.ThemeSizeName // such as theme.SizeNameCaptionText
	Bold, Mono bool
	Align      fyne.TextAlign
	OneLine    bool // it takes the width that it needs, and does not wrap
}

// A Text is a label with no margin that can be selected and copied. Typing still
// goes to the board. Tab stops at paragraphs, and Copy then takes the whole of one.
type Text struct {
	widget.Label
	style     TextStyle
	selection selection
	focused   bool
	clicked   bool // it got the focus from the mouse
}

// A selection is the part of a selectable label that follows the mouse. It swallows
// keys if it gets the focus, so a Text keeps it off the canvas and acts for it.
type selection interface {
	fyne.Widget
	fyne.Focusable
	fyne.Draggable
	desktop.Mouseable
}

// NewText returns a text.
func NewText(text string, style TextStyle) *Text {
	t := &Text{}
	t.Selectable = true
	t.ExtendBaseWidget(t)
	t.apply(text, style)
	return t
}

func (t *Text) apply(text string, style TextStyle) {
	t.Text, t.style = text, style
	t.SizeName, t.Alignment = style.Size, style.Align
	t.TextStyle = fyne.TextStyle{Bold: style.Bold, Monospace: style.Mono}
	t.Wrapping = fyne.TextWrapWord
	if style.OneLine {
		t.Wrapping = fyne.TextWrapOff
	}
}

// Set changes the text and its style. It costs nothing if they are the same.
func (t *Text) Set(text string, style TextStyle) {
	if text == t.Text && style == t.style {
		return
	}
	if t.selection != nil && text != t.Text {
		t.deselect()
	}
	t.apply(text, style)
	t.Refresh()
}

// SetText changes the text alone.
func (t *Text) SetText(text string) { t.Set(text, t.style) }

func (t *Text) deselect() {
	if t.SelectedText() != "" {
		t.selection.MouseDown(&desktop.MouseEvent{Button: desktop.MouseButtonPrimary})
	}
}

// margin is what Fyne leaves round a label, and a Text takes back.
func (t *Text) margin() float32 { return t.Theme().Size(theme.SizeNameInnerPadding) }

// MouseDown implements desktop.Mouseable.
func (t *Text) MouseDown(e *desktop.MouseEvent) {
	releaseFocus(t)
	moved := *e
	moved.Position = e.Position.AddXY(t.margin(), t.margin())
	t.selection.MouseDown(&moved)
	t.Refresh()
}

// MouseUp implements desktop.Mouseable.
func (t *Text) MouseUp(*desktop.MouseEvent) {}

// Dragged implements fyne.Draggable.
func (t *Text) Dragged(e *fyne.DragEvent) {
	if canvas := canvasOf(t); canvas != nil && !t.focused {
		t.clicked = true
		canvas.Focus(t)
	}
	moved := *e
	moved.Position = e.Position.AddXY(t.margin(), t.margin())
	t.selection.Dragged(&moved)
	t.Refresh()
}

// DragEnd implements fyne.Draggable.
func (t *Text) DragEnd() { t.selection.DragEnd() }

// Cursor implements desktop.Cursorable.
func (t *Text) Cursor() desktop.Cursor { return desktop.TextCursor }

// Disabled keeps Tab from stopping at headings and captions. Fyne lets the mouse
// select disabled text all the same.
func (t *Text) Disabled() bool {
	minor := t.style.OneLine || t.style.Bold || t.style.Tone == Muted
	return !t.focused && (minor || t.Text == "")
}

// Enable implements fyne.Disableable.
func (t *Text) Enable() {}

// Disable implements fyne.Disableable.
func (t *Text) Disable() {}

// FocusGained implements fyne.Focusable.
func (t *Text) FocusGained() {
	t.focused = true
	t.selection.FocusGained()
	t.Refresh()
	if !t.clicked {
		reveal(t)
	}
}

// FocusLost implements fyne.Focusable.
func (t *Text) FocusLost() {
	t.focused, t.clicked = false, false
	t.selection.FocusLost()
	t.Refresh()
}

// TypedKey implements fyne.Focusable.
func (t *Text) TypedKey(e *fyne.KeyEvent) {
	if e.Name != fyne.KeyEscape {
		releaseFocus(t)
	}
	PassKey(t, e)
}

// TypedRune implements fyne.Focusable.
func (t *Text) TypedRune(r rune) { PassRune(t, r) }

// TypedShortcut copies the selection, or the whole text if nothing is selected.
func (t *Text) TypedShortcut(shortcut fyne.Shortcut) {
	if copying, ok := shortcut.(*fyne.ShortcutCopy); ok {
		copying.Clipboard.SetContent(cmp.Or(t.SelectedText(), t.Text))
	} else if window, ok := canvasOf(t).(fyne.Shortcutable); ok {
		window.TypedShortcut(shortcut)
	}
}

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	r := &textRenderer{WidgetRenderer: t.Label.CreateRenderer(), text: t}
	for _, part := range r.WidgetRenderer.Objects() {
		switch part := part.(type) {
		case selection:
			t.selection = part
		case *widget.RichText:
			r.words = part
		}
	}
	r.highlight = t.selection.CreateRenderer()
	r.Refresh()
	return r
}

type textRenderer struct {
	fyne.WidgetRenderer
	text      *Text
	words     *widget.RichText
	highlight fyne.WidgetRenderer
	marks     fyne.Container // the highlight's rectangles
	ring      canvas.Rectangle
}

func (r *textRenderer) MinSize() fyne.Size {
	margins := 2 * r.text.margin()
	return r.WidgetRenderer.MinSize().SubtractWidthHeight(margins, margins)
}

func (r *textRenderer) Layout(size fyne.Size) {
	margin := r.text.margin()
	outer := size.AddWidthHeight(2*margin, 2*margin)
	r.WidgetRenderer.Layout(outer)
	corner := fyne.NewPos(-margin, -margin)
	if r.text.style.OneLine {
		corner.Y += max(0, size.Height-r.MinSize().Height) / 2
	}
	r.words.Move(corner)
	r.marks.Move(corner)
	r.ring.Move(fyne.NewPos(-4, -2))
	r.ring.Resize(size.AddWidthHeight(8, 4))
}

func (r *textRenderer) Objects() []fyne.CanvasObject {
	switch {
	case !r.text.focused:
		return []fyne.CanvasObject{r.words}
	case r.text.clicked:
		return []fyne.CanvasObject{&r.marks, r.words}
	default:
		return []fyne.CanvasObject{&r.ring, r.words}
	}
}

func (r *textRenderer) Refresh() {
	if words, ok := r.words.Segments[0].(*widget.TextSegment); ok && r.text.style.Tone != Ink {
		words.Style.ColorName = fyne.ThemeColorName(r.text.style.Tone)
	}
	r.WidgetRenderer.Refresh()
	r.highlight.Refresh()
	r.marks.Objects = slices.Clone(r.highlight.Objects())
	r.ring.StrokeColor = palette().Accent
	r.ring.StrokeWidth, r.ring.CornerRadius = ringWidth, 4
	canvas.Refresh(r.text)
}
