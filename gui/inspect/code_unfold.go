package inspect

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"backtrack/engine/picture"
	"backtrack/engine/replay/listing"
	"backtrack/gui/kit"
)

// helperIndent is how many characters a helper is set in from its caller's margin.
const helperIndent = 2

// An outline is the listing as it is unfolded and scrolled.
type outline struct {
	program  *listing.Program // nil until it is needed
	rows     []listing.Row    // likewise
	unfolded map[listing.Helper]bool
	cursor   int // the call that the keyboard is at

	top      int     // the first row in view
	wheel    float32 // scrolling that does not yet make a row
	from, to int     // rows to bring into view at the next drawing
	step     int64   // the step whose line was last brought into view
}

// A callSite is a call and its row.
type callSite struct {
	listing.Call
	row int
}

func (c *Code) whole() *listing.Program {
	if c.outline.program == nil {
		c.outline.program = new(listing.For(c.run.Subject(), c.run.Strategy(), c.ui.Language()))
		c.outline.rows = nil
	}
	return c.outline.program
}

func (c *Code) rows() []listing.Row {
	program := c.whole()
	if c.outline.rows == nil {
		c.outline.rows = program.Outline(func(h listing.Helper) bool { return c.outline.unfolded[h] })
	}
	return c.outline.rows
}

// program returns the text on show.
func (c *Code) program() (shown listing.Listing) {
	for _, row := range c.rows() {
		shown.Lines = append(shown.Lines, strings.Repeat(" ", helperIndent*row.Depth)+row.Text)
	}
	return shown
}

func (c *Code) callSites() (sites []callSite) {
	for i, row := range c.rows() {
		for _, call := range row.Calls {
			sites = append(sites, callSite{call, i})
		}
	}
	return sites
}

func (c *Code) anyUnfolded() bool { return len(c.rows()) > len(c.whole().Lines) }

// Unfold shows the named helpers, and folds the rest. A name may be in either language.
func (c *Code) Unfold(names ...string) {
	c.outline = outline{unfolded: map[listing.Helper]bool{}}
	for _, name := range names {
		c.outline.unfolded[listing.HelperNamed(name)] = true
	}
	if len(names) > 0 {
		c.reveal(listing.HelperNamed(names[0]))
	}
	c.Refresh()
}

func (c *Code) unfoldAll() {
	for count := 0; count < len(c.rows()); {
		count = len(c.rows())
		for _, site := range c.callSites() {
			c.outline.unfolded[site.Helper] = true
		}
		c.outline.rows = nil
	}
	c.Refresh()
}

func (c *Code) toggle(helper listing.Helper) {
	c.outline.unfolded[helper] = !c.outline.unfolded[helper]
	c.outline.rows = nil
	c.outline.cursor = slices.IndexFunc(c.callSites(), func(s callSite) bool { return s.Helper == helper })
	c.reveal(helper)
	c.Refresh()
}

// reveal brings a helper into view, with the row above it.
func (c *Code) reveal(helper listing.Helper) {
	rows := c.rows()
	first := slices.IndexFunc(rows, func(r listing.Row) bool { return r.In == helper })
	if first < 0 {
		return
	}
	end := first
	for end < len(rows) && rows[end].Depth >= rows[first].Depth {
		end++
	}
	c.outline.from, c.outline.to = first-1, end
}

// firstRow returns the row at the top of a view of so many. A new step brings its
// lit row into view.
func (c *Code) firstRow(lit, count int) int {
	o := &c.outline
	if step := c.run.Frame().Steps; step != o.step {
		o.step = step
		o.from, o.to = lit, lit+1
	}
	if o.to > 0 {
		o.top = min(max(o.top, o.to-count), o.from)
		o.to = 0
	}
	o.top = max(min(o.top, len(c.rows())-count), 0)
	return o.top
}

// drawHelperBand tints the row of a helper, with a bar for each level that it lies deep.
func (c *Code) drawHelperBand(s *picture.Scene, index int, area picture.Rect) {
	depth := c.rows()[index].Depth
	if depth == 0 {
		return
	}
	s.Fill(area, s.Palette.Well)
	for level := range depth {
		bar := picture.Rect{X: area.X + float32(level*helperIndent)*c.grid.width, Y: area.Y, W: 2, H: area.H}
		s.Fill(bar, picture.Mix(s.Palette.Well, s.Palette.Accent, 0.5))
	}
}

// drawCalls underlines the helpers' names in a row, and makes them clickable.
func (c *Code) drawCalls(s *picture.Scene, index int, area picture.Rect, size float32) {
	indent := helperIndent * c.rows()[index].Depth
	for i, site := range c.callSites() {
		if site.row != index {
			continue
		}
		box := area
		box.X += float32(indent+site.From) * c.grid.width
		box.W = float32(site.To-site.From) * c.grid.width
		ink := picture.Fade(s.Palette.Muted, 0.6)
		if c.Part(box, func() { c.toggle(site.Helper) }) || c.outline.unfolded[site.Helper] {
			ink = s.Palette.Accent
		}
		s.Fill(picture.Rect{X: box.X, Y: min(box.Center().Y+size*0.72, box.Bottom()-1), W: box.W, H: 1}, ink)
		if c.focused && i == c.outline.cursor {
			s.Outline(box.Inset(-2, 0), 3, 1.5, s.Palette.Accent)
		}
	}
}

// drawScrollBar shows which rows are in view, if not all are.
func (c *Code) drawScrollBar(s *picture.Scene, area picture.Rect, first, count int) {
	if all := float32(len(c.rows())); float32(count) < all {
		thumb := picture.Rect{X: area.Right() + 5, Y: area.Y + area.H*float32(first)/all, W: 3}
		thumb.H = area.H * float32(count) / all
		s.Round(thumb, 1.5, picture.Fade(s.Palette.Muted, 0.6))
	}
}

// Scrolled implements fyne.Scrollable.
func (c *Code) Scrolled(e *fyne.ScrollEvent) {
	const unitsPerRow = 10
	c.outline.wheel -= e.Scrolled.DY / unitsPerRow
	rows := int(c.outline.wheel)
	c.outline.wheel -= float32(rows)
	c.outline.top += rows
	c.Refresh()
}

// TypedKey implements fyne.Focusable.
func (c *Code) TypedKey(e *fyne.KeyEvent) {
	sites, o := c.callSites(), &c.outline
	o.cursor = max(min(o.cursor, len(sites)-1), 0)
	move := func(by int) {
		o.cursor = (o.cursor + by + len(sites)) % len(sites)
		o.from, o.to = sites[o.cursor].row, sites[o.cursor].row+1
	}
	switch {
	case !c.Visible():
		kit.PassKey(c, e)
	case e.Name == fyne.KeyUp:
		o.top--
	case e.Name == fyne.KeyDown:
		o.top++
	case len(sites) > 0 && e.Name == fyne.KeyLeft:
		move(-1)
	case len(sites) > 0 && e.Name == fyne.KeyRight:
		move(1)
	case len(sites) > 0 && (e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter):
		c.toggle(sites[o.cursor].Helper)
	default:
		kit.PassKey(c, e)
	}
	c.Refresh()
}
