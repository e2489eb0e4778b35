package prose

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"backtrack/gui/kit"
)

// ringRoom is how far to either side of a text its focus ring lies.
const ringRoom = 5

// A Text is a Label that can be selected and copied. Keys that it has no use for go
// on to the window, so that selecting does not stop the page from turning.
type Text struct {
	Label
	// OnScroll, if set, is offered Up (-1) and Down (1), and reports whether it used them.
	OnScroll func(lines float32) bool
}

// NewText returns an empty text.
func NewText(ui *kit.UI) *Text {
	t := &Text{Label: Label{ui: ui}}
	t.self = t
	t.ExtendBaseWidget(t)
	return t
}

func (t *Text) choose(anchor, cursor int) {
	t.anchor, t.cursor = anchor, cursor
	t.Refresh()
}

func (t *Text) selectAll() { t.choose(0, len(t.text.runes)) }

// copySelection copies what is selected, or else all of the text.
func (t *Text) copySelection() {
	from, to := t.selection()
	if from == to {
		from, to = 0, len(t.text.runes)
	}
	t.ui.App.Clipboard().SetContent(t.text.plain(from, to))
}

func (t *Text) placeAt(at fyne.Position) int { return t.text.placeAt(t.runs, at, t.size) }

// Cursor implements desktop.Cursorable.
func (t *Text) Cursor() desktop.Cursor { return desktop.TextCursor }

// MouseDown implements desktop.Mouseable. With Shift it extends the selection.
func (t *Text) MouseDown(e *desktop.MouseEvent) {
	t.ui.Window.Canvas().Focus(t)
	t.ringed = false
	switch place := t.placeAt(e.Position); {
	case e.Button != desktop.MouseButtonPrimary:
		t.Refresh()
	case e.Modifier == fyne.KeyModifierShift:
		t.choose(t.anchor, place)
	default:
		t.choose(place, place)
	}
}

// MouseUp implements desktop.Mouseable.
func (t *Text) MouseUp(*desktop.MouseEvent) {}

// Dragged implements fyne.Draggable.
func (t *Text) Dragged(e *fyne.DragEvent) { t.choose(t.anchor, t.placeAt(e.Position)) }

// DragEnd implements fyne.Draggable.
func (t *Text) DragEnd() {}

// DoubleTapped implements fyne.DoubleTappable. It selects a word.
func (t *Text) DoubleTapped(e *fyne.PointEvent) { t.choose(t.text.word(t.placeAt(e.Position))) }

// TappedSecondary implements fyne.SecondaryTappable.
func (t *Text) TappedSecondary(e *fyne.PointEvent) {
	menu := fyne.NewMenu("", fyne.NewMenuItem("Copy", t.copySelection), fyne.NewMenuItem("Select all", t.selectAll))
	widget.ShowPopUpMenuAtPosition(menu, t.ui.Window.Canvas(), e.AbsolutePosition)
}

// FocusGained implements fyne.Focusable.
func (t *Text) FocusGained() {
	t.ringed = t.anchor == t.cursor
	t.Refresh()
}

// FocusLost implements fyne.Focusable. The selection outlasts a menu or another window.
func (t *Text) FocusLost() {
	t.ringed = false
	t.Refresh()
	t.ui.Post(func() {
		if canvas := t.ui.Window.Canvas(); canvas.Overlays().Top() == nil && canvas.Focused() != t {
			t.choose(0, 0)
		}
	})
}

// TypedKey implements fyne.Focusable.
func (t *Text) TypedKey(e *fyne.KeyEvent) {
	lines := map[fyne.KeyName]float32{fyne.KeyUp: -1, fyne.KeyDown: 1}[e.Name]
	if lines == 0 || t.OnScroll == nil || !t.OnScroll(lines) {
		kit.PassKey(t, e)
	}
}

// TypedRune implements fyne.Focusable.
func (t *Text) TypedRune(r rune) { kit.PassRune(t, r) }

// TypedShortcut implements fyne.Shortcutable.
func (t *Text) TypedShortcut(shortcut fyne.Shortcut) {
	switch shortcut.(type) {
	case *fyne.ShortcutCopy:
		t.copySelection()
	case *fyne.ShortcutSelectAll:
		t.selectAll()
	default:
		if canvas, ok := t.ui.Window.Canvas().(fyne.Shortcutable); ok {
			canvas.TypedShortcut(shortcut)
		}
	}
}
