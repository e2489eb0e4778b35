package lesson

import (
	"slices"
	"strconv"
	"strings"

	"backtrack/engine/picture"
	"backtrack/gui/kit"
	"backtrack/gui/lesson/course"
)

const (
	readerInset  = 20
	calloutInset = 12
	showMeHeight = 30
)

// drawReader draws the card with the chapters, the page's text and the way on.
func (p *Page) drawReader(s *picture.Scene, c *kit.Control) {
	s.Card(s.Bounds)
	page, area := p.page(), s.Bounds.Inset(readerInset, 12)
	if !p.presenting {
		var chapters picture.Rect
		chapters, area = area.CutTop(38)
		p.drawChapters(s, c, picture.Rect{X: chapters.X, Y: chapters.Y, W: chapters.W, H: 28})
	}
	area, footer := area.CutTop(area.H - kit.ButtonHeight)
	p.drawFooter(s, c, footer)

	zoom := p.view.zoom
	caption, area := area.CutTop(20 * zoom)
	title, area := area.CutTop(36 * zoom)
	captionPen := picture.Pen{Face: picture.Bold, Size: 11 * zoom, Color: s.Palette.Accent}
	s.Text(strings.ToUpper(p.course.Chapters[page.Chapter].Title), caption.At(0, 0.6), captionPen)
	titlePen := picture.Pen{Face: picture.Bold, Size: 22 * zoom, Color: s.Palette.Ink}
	s.Text(page.Title, title.At(0, 0.42), titlePen.Fitting(page.Title, title.W))

	area.H -= 10
	pen := picture.Pen{Size: p.textSize(area), Color: s.Palette.Ink}
	text := typeset(page.Text, area.W, pen)
	text.draw(s, area.At(0, 0))
	if p.demo() != nil {
		_, area = area.CutTop(text.height + pen.Size*0.8)
		p.drawCallout(s, c, area, pen)
	}
}

// textSize returns the size at which the text fits with the longest of its cues, so
// that it keeps still while they change.
func (p *Page) textSize(area picture.Rect) float32 {
	page, v := p.page(), p.view
	if key := (fitKey{page, area, v.zoom, p.presenting}); key != v.fitted {
		v.fitted = key
		v.textSize = largest(17*v.zoom, func(size float32) bool {
			pen := picture.Pen{Size: size}
			v.calloutHeight = 0
			for _, d := range page.Demos {
				for _, cue := range d.Cues {
					callout := typeset(cue.Text(p.presenting), area.W-2*calloutInset, pen)
					v.calloutHeight = max(v.calloutHeight, p.calloutHeight(callout, true))
				}
			}
			return typeset(page.Text, area.W, pen).height+size*0.8+v.calloutHeight <= area.H
		})
	}
	return v.textSize
}

// A fitKey is all that the size of the text depends on.
type fitKey struct {
	page       *course.Page
	area       picture.Rect
	zoom       float32
	presenting bool
}

func (p *Page) calloutHeight(text prose, more bool) float32 {
	if more && !p.presenting {
		return text.height + 2*calloutInset + showMeHeight - 4
	}
	return text.height + 2*calloutInset - 4
}

// drawCallout shows the cue that the search has reached, or the ruling on a guess. A cue
// fades once the board has moved on from it.
func (p *Page) drawCallout(s *picture.Scene, c *kit.Control, r picture.Rect, pen picture.Pen) {
	cue := p.demo().CueAt(p.run.Frame().Steps)
	showMe := p.showMe()
	say := cue.Text(p.presenting)
	fill := s.Palette.AccentSoft
	cued := stop{p.variant, int64(cue.Facts.Steps)}
	past := cued.at > 0 && cued.at < p.run.Frame().Steps
	if past {
		fill = s.Palette.Page
	}
	buttons := !p.presenting && (showMe != nil || past)
	switch ruling, last := p.game.ruling, p.run.Frame().Last; {
	case !p.page().Game || p.gameOver():
	case ruling.Right:
		say, fill = ruling.Say, s.Palette.GoodSoft
	case ruling.Say != "":
		say, fill = ruling.Say, s.Palette.BadSoft
	case last.Kind.HasCell():
		say = p.course.Explain(p.demo(), last)
	}
	var text prose
	largest(pen.Size, func(size float32) bool {
		pen.Size = size
		text = typeset(say, r.W-2*calloutInset, pen)
		return p.calloutHeight(text, buttons) <= r.H+1
	})
	r.H = p.calloutHeight(text, buttons)
	if buttons {
		r.H = max(r.H, p.view.calloutHeight) // the button stays under the pointer
	}
	s.Round(r, picture.CardRadius, fill)
	text.draw(s, r.At(0, 0).Add(calloutInset, calloutInset-2))
	_, row := r.Inset(8, 8).CutTop(r.H - 16 - (showMeHeight - 2))
	if buttons && past {
		c.Buttons(s, row, picture.Left, kit.Button{
			Label: "That was at step " + cue.Facts.Steps.String(), Style: kit.Link, Click: func() { p.goTo(cued) },
		})
	}
	if buttons && showMe != nil {
		c.Buttons(s, row, picture.Right, kit.Button{Label: "Show me", Click: showMe})
	}
}

// drawChapters draws a button for each chapter, ticked once all its pages are done.
func (p *Page) drawChapters(s *picture.Scene, c *kit.Control, r picture.Rect) {
	for i, chapter := range p.course.Chapters {
		box := r.Column(i, len(p.course.Chapters), 5)
		label := strconv.Itoa(i + 1)
		if len(chapter.Questions) == 0 {
			label = "?"
		}
		fill := s.Palette.Page
		pen := picture.Pen{Face: picture.Bold, Size: 13, Color: s.Palette.Muted, Align: picture.Center}
		open := func(page *course.Page) bool { return !p.progress.IsDone(page.ID) }
		finished := !slices.ContainsFunc(chapter.Pages, open)
		switch hovered := c.Part(box, func() { p.openChapter(i) }); {
		case i == p.page().Chapter:
			fill, pen.Color = s.Palette.Accent, s.Palette.OnAccent
		case hovered:
			fill, pen.Color = s.Palette.AccentSoft, s.Palette.Accent
		case finished:
			fill, pen.Color = s.Palette.GoodSoft, s.Palette.Good
		}
		s.Round(box, box.H/2, fill)
		at := box.Center()
		if finished {
			at.X -= 6
			s.Tick(picture.Around(at.Add(12, 0), 8), 1.6, pen.Color)
		}
		s.Text(label, at, pen)
	}
}

// drawFooter draws Previous, a dot for each page of the chapter, and Next.
func (p *Page) drawFooter(s *picture.Scene, c *kit.Control, r picture.Rect) {
	const pitch = 16
	next := kit.Button{Label: "Next page", Click: kit.When(p.index+1 < len(p.course.Pages), p.next)}
	if stops := p.stops(); p.here().compare(stops[len(stops)-1]) >= 0 {
		next.Style = kit.Primary
	}
	c.Buttons(s, r, picture.Left, kit.Button{Label: "Previous", Click: kit.When(p.index > 0, p.previous)})
	c.Buttons(s, r, picture.Right, next)
	pages := p.course.Chapters[p.page().Chapter].Pages
	for i, page := range pages {
		at := r.Center().Add((float32(i)-float32(len(pages)-1)/2)*pitch-4, 0)
		radius, ink := float32(3.5), s.Palette.Border
		if p.progress.IsDone(page.ID) {
			ink = s.Palette.Good
		}
		if page == p.page() {
			ink = s.Palette.Accent
		}
		if c.Part(picture.Around(at, pitch), func() { p.turnTo(p.course.Index(page.ID)) }) || page == p.page() {
			radius = 5
		}
		s.Circle(at, radius, ink)
	}
}
