package inspect

import (
	"regexp"

	"fyne.io/fyne/v2"

	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/replay/listing"
	"backtrack/gui/kit"
	"backtrack/gui/watch"
)

const (
	smallestCode, largestCode = 11, 36
	// The call stack grows less than the code, so that more of it fits.
	largestStack = 20
	// Lines are this many times their font size apart.
	tightLeading, looseLeading = 1.27, 2
	// stackColumns is the width of the call stack, in characters.
	stackColumns = 19
	// listingShare is how much of the height the listing takes when the stack is under it.
	listingShare = 0.62
)

// Code shows the listing of a run's strategy with the running line lit, and the
// call stack beside it or, in a narrow area, under it. It has no background.
type Code struct {
	kit.Control
	// OnChange is called when its Buttons may have changed.
	OnChange func()

	selection selection
	grid      textGrid
	focused   bool
	ui        *kit.UI
	run       *watch.Run
	language  listing.Language
	keywords  *regexp.Regexp
}

// NewCode returns the code of a run, in Go.
func NewCode(ui *kit.UI, run *watch.Run) *Code {
	c := &Code{OnChange: func() {}, ui: ui, run: run}
	c.Init(ui, c, fyne.Size{}, c.draw)
	run.Listen(c.Refresh)
	return c
}

func buildCode(p *Panel) inspector {
	p.Code = NewCode(p.ui, p.run)
	p.Code.OnChange = p.buttonsChanged
	return p.Code
}

// Language returns the language of the listing.
func (c *Code) Language() listing.Language { return c.language }

// SetLanguage shows the listing in another language.
func (c *Code) SetLanguage(language listing.Language) {
	c.language = language
	c.Refresh()
	c.OnChange()
	c.ui.MenusChanged()
}

// Actions returns the choice of language, and Copy.
func (c *Code) Actions() (actions []kit.Action) {
	for _, language := range listing.Languages() {
		actions = append(actions, kit.Action{
			Label:   language.String(),
			Checked: language == c.language,
			Do:      func() { c.SetLanguage(language) },
		})
	}
	return append(actions, kit.Action{Label: "Copy the code", Do: c.copy})
}

// Buttons returns the buttons that copy the code and change its language.
func (c *Code) Buttons() []kit.Button {
	next := listing.Languages()[(int(c.language)+1)%len(listing.Languages())]
	return []kit.Button{link("Copy", c.copy), link("Show in "+next.String(), func() { c.SetLanguage(next) })}
}

func (c *Code) draw(s *picture.Scene) {
	const inset = 12
	program := c.program()
	if c.focused {
		s.Outline(s.Bounds.Inset(1, 1), 4, 1.5, s.Palette.Accent)
	}
	columns := 0
	for _, line := range program.Lines {
		columns = max(columns, len(line))
	}
	pen := picture.Pen{Face: picture.Mono, Size: 1, Color: s.Palette.Ink}
	area := s.Bounds.Inset(0, min(s.Bounds.H/50, 4))
	characters := (area.W - 4*inset) / pen.Width(" ") // across, at size 1
	across := max(characters/float32(columns+stackColumns), (characters-largestStack*stackColumns)/float32(columns))
	pitch := area.H / float32(len(program.Lines))
	if above := min(characters/float32(columns), pitch*listingShare/tightLeading, largestCode); above > across*1.15 {
		text, stack := area.CutTop(area.H * listingShare)
		pen.Size = float32(int(above))
		c.drawListing(s, text.Inset(inset, 0), program, pen, pitch*listingShare)
		s.Fill(picture.Rect{Y: stack.Y + 2, W: s.Bounds.W, H: 1}, s.Palette.Border)
		pen.Size = float32(int(min(above*0.85, largestStack)))
		c.drawStack(s, stack.Inset(inset, 8), pen, pen.Size*tightLeading)
		return
	}
	pen.Size = float32(int(min(max(pitch/1.4, smallestCode), largestCode, max(across, 8))))
	pitch = min(max(pitch, pen.Size*tightLeading), pen.Size*looseLeading)
	spare := max(area.H-pitch*float32(len(program.Lines)), 0) / 2

	stackPen := pen
	stackPen.Size = min(pen.Size, largestStack)
	stackWidth := max(stackPen.Width(" ")*stackColumns+2*inset, (area.W-pen.Width(" ")*float32(columns))*0.4)
	text, stack := area.CutLeft(area.W - stackWidth)
	s.Fill(picture.Rect{X: stack.X, W: 1, H: s.Bounds.H}, s.Palette.Border)
	c.drawListing(s, text.Inset(inset, spare), program, pen, pitch)
	c.drawStack(s, stack.Inset(inset, min(spare, inset)), stackPen, pitch*stackPen.Size/pen.Size)
}

// drawListing draws as many whole lines as fit, of which the lit line is one.
func (c *Code) drawListing(
	s *picture.Scene, area picture.Rect, program listing.Listing, pen picture.Pen, pitch float32,
) {
	frame := c.run.Frame()
	lit := program.Line(frame.Last.Kind)
	rows := min(max(int(area.H/pitch+0.01), 1), len(program.Lines))
	first := min(max(lit-rows+1, min(1, lit)), len(program.Lines)-rows)
	c.grid = textGrid{area.At(0, 0).Add(0, -pitch*float32(first)), pen.Width(" "), pitch}
	for i, line := range program.Lines[first : first+rows] {
		row := picture.Rect{X: area.X, Y: area.Y + pitch*float32(i), W: area.W, H: pitch}
		if first+i == lit && frame.Steps > 0 {
			ink, fill := board.StepColors(s.Palette, frame.Last.Kind)
			band := row.Inset(-8, 0)
			s.Round(band, 4, fill)
			band.W = 3
			s.Round(band, 1.5, ink)
		}
		c.drawSelection(s, program, first+i, row)
		c.drawLine(s, line, row.At(0, 0.48), pen)
	}
}

func (c *Code) drawLine(s *picture.Scene, line string, at picture.Point, pen picture.Pen) {
	if c.keywords == nil {
		c.keywords = regexp.MustCompile(`\b(func|def|if|for|while|range|in|is|not|continue|return)\b`)
	}
	keyword, done := pen, 0
	keyword.Color = s.Palette.Accent
	for _, span := range c.keywords.FindAllStringIndex(line, -1) {
		at.X += s.Text(line[done:span[0]], at, pen)
		at.X += s.Text(line[span[0]:span[1]], at, keyword)
		done = span[1]
	}
	s.Text(line[done:], at, pen)
}
