package inspect

import (
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"backtrack/engine/picture"
	"backtrack/engine/replay/listing"
	"backtrack/gui/kit"
)

// A selection is a stretch of a listing's text, which is ASCII in a fixed pitch.
type selection struct {
	text         string // it lapses when another listing is on show
	anchor, head int    // offsets into the text
}

// A textGrid is where the characters of the listing were last drawn.
type textGrid struct {
	origin       picture.Point // of the first line, even if that is out of view
	width, pitch float32
}

// span returns the offsets between which a program is selected.
func (s selection) span(program listing.Listing) (from, to int) {
	if s.text != program.Text() {
		return 0, 0
	}
	return min(s.anchor, s.head), max(s.anchor, s.head)
}

// lineStart returns the offset of a line in the program's text.
func lineStart(program listing.Listing, line int) int {
	return len(strings.Join(program.Lines[:line], "")) + line
}

func (c *Code) offsetAt(at fyne.Position) int {
	program := c.program()
	line := min(max(int((at.Y-c.grid.origin.Y)/c.grid.pitch), 0), len(program.Lines)-1)
	column := int(math.Round(float64((at.X - c.grid.origin.X) / c.grid.width)))
	return lineStart(program, line) + min(max(column, 0), len(program.Lines[line]))
}

func (c *Code) drawSelection(s *picture.Scene, program listing.Listing, line int, row picture.Rect) {
	from, to := c.selection.span(program)
	start := lineStart(program, line)
	from = max(from-start, 0)
	to = min(to-start, len(program.Lines[line]))
	if from < to {
		row.X += float32(from) * c.grid.width
		row.W = float32(to-from) * c.grid.width
		s.Fill(row, picture.Fade(s.Palette.Accent, 0.25))
	}
}

// MouseDown implements desktop.Mouseable.
func (c *Code) MouseDown(e *desktop.MouseEvent) {
	c.Scene() // the grid as it is now
	offset := c.offsetAt(e.Position)
	c.selection = selection{c.program().Text(), offset, offset}
	c.Refresh()
}

// MouseUp implements desktop.Mouseable.
func (c *Code) MouseUp(*desktop.MouseEvent) {
	if from, to := c.selection.span(c.program()); from == to {
		c.ui.Window.Canvas().Unfocus()
	}
}

// Dragged implements fyne.Draggable.
func (c *Code) Dragged(e *fyne.DragEvent) {
	c.selection.head = c.offsetAt(e.Position)
	c.ui.Window.Canvas().Focus(c)
	c.Refresh()
}

// DragEnd implements fyne.Draggable.
func (c *Code) DragEnd() {}

// FocusGained implements fyne.Focusable.
func (c *Code) FocusGained() {
	c.focused = true
	c.Refresh()
}

// FocusLost implements fyne.Focusable.
func (c *Code) FocusLost() {
	c.focused = false
	c.Refresh()
}

// TypedShortcut implements fyne.Shortcutable. All but Copy go to the window.
func (c *Code) TypedShortcut(shortcut fyne.Shortcut) {
	if _, copying := shortcut.(*fyne.ShortcutCopy); copying {
		c.copy()
	} else if window, ok := c.ui.Window.Canvas().(fyne.Shortcutable); ok {
		window.TypedShortcut(shortcut)
	}
}

// TypedRune implements fyne.Focusable.
func (c *Code) TypedRune(r rune) { kit.PassRune(c, r) }
