package problempage

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"backtrack/engine/picture"
	"backtrack/gui/kit"
)

const gutterWidth = 34

// An editor shows a problem's text with numbered lines, one of which may be marked
// as a mistake.
type editor struct {
	content *fyne.Container
	field   *field
	gutter  *kit.Surface
	scroll  *container.Scroll
	lines   fyne.CanvasObject // the gutter and the field
	refusal fyne.CanvasObject // takes their place for a text that is too long
	mistake *kit.Text
	marked  int    // a line, counted from 1, or 0
	settled string // the field's text when it last agreed with the document
}

func newEditor(ui *kit.UI, f *field, typed func()) *editor {
	e := &editor{field: f, mistake: kit.NewText("", kit.TextStyle{Tone: kit.Bad})}
	e.gutter = kit.NewSurface(ui, fyne.NewSize(gutterWidth, 0), e.drawGutter)
	e.scroll = container.NewScroll(f)
	e.scroll.OnScrolled = func(fyne.Position) { e.gutter.Refresh() }
	e.lines = kit.Row(0, e.scroll, e.gutter, e.scroll)
	e.refusal = kit.NewText(kit.Sentence(tooLong)+" Change this file in another editor, and open it again.",
		kit.TextStyle{Tone: kit.Muted})
	e.mistake.Hide()
	e.refusal.Hide()
	e.content = kit.NewCard(kit.Column(kit.Gap, e.lines, e.refusal, e.lines, e.mistake))
	f.OnCursorChanged = e.followCursor
	f.OnChanged = func(string) {
		ui.Post(e.followCursor) // the field has yet to measure its new text
		typed()
	}
	return e
}

// draft returns what has been typed, and whether the document lacks it.
func (e *editor) draft() (text string, pending bool) { return e.field.Text, e.field.Text != e.settled }

// show turns to a document's text.
func (e *editor) show(source string) {
	fits := fitsField(source) || source == e.field.Text
	e.settled = ""
	if fits {
		e.settled = strings.ReplaceAll(source, "\r\n", "\n")
	}
	if e.settled != e.field.Text {
		e.field.replace(e.settled)
		e.followCursor()
	}
	kit.SetVisible(e.lines, fits)
	if kit.SetVisible(e.refusal, !fits) {
		e.content.Refresh()
	}
}

// mark shows a mistake at a line, which is 0 if it has none. No message is no mistake.
func (e *editor) mark(line int, message string) {
	e.marked = line
	e.mistake.SetText(message)
	e.gutter.Refresh()
	if kit.SetVisible(e.mistake, message != "") || message != "" {
		e.content.Refresh()
	}
}

// goTo puts the cursor at the start of a line, counted from 1.
func (e *editor) goTo(line int) {
	e.field.moveTo(min(max(line-1, 0), strings.Count(e.field.Text, "\n")), 0)
	e.followCursor()
}

func lineHeight() float32 {
	return fyne.MeasureText("M", theme.TextSize(), fyne.TextStyle{Monospace: true}).Height
}

// followCursor scrolls as little as brings the cursor into view.
func (e *editor) followCursor() {
	e.field.Resize(e.field.MinSize().Max(e.scroll.Size()))
	room := 2 * lineHeight()
	cursor := e.field.CursorPosition()
	view, offset := e.scroll.Size(), e.scroll.Offset
	offset.X = max(0, min(max(offset.X, cursor.X+room-view.Width), cursor.X-room))
	offset.Y = max(0, min(max(offset.Y, cursor.Y+room-view.Height), cursor.Y-room))
	e.scroll.ScrollToOffset(offset)
	e.gutter.Refresh()
}

func (e *editor) drawGutter(s *picture.Scene) {
	s.Fill(s.Bounds, s.Palette.Card)
	height := lineHeight()
	top := theme.InnerPadding() - e.scroll.Offset.Y
	for row := range strings.Count(e.field.Text, "\n") + 1 {
		box := picture.Rect{Y: top + float32(row)*height, W: gutterWidth - 3, H: height}
		if box.Bottom() < 0 || box.Y > s.Bounds.H {
			continue
		}
		pen := picture.Pen{Face: picture.Mono, Size: kit.SmallText, Color: s.Palette.Muted, Align: picture.Right}
		if row+1 == e.marked {
			s.Round(box, 4, s.Palette.Bad)
			pen.Color = s.Palette.OnAccent
		}
		s.Text(strconv.Itoa(row+1), box.At(1, 0.5).Add(-4, 0), pen)
	}
}
