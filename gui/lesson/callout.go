package lesson

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"backtrack/engine/picture"
	"backtrack/gui/kit"
	"backtrack/gui/lesson/prose"
)

const (
	calloutInset = 10
	showMeHeight = 30
)

// A tone is the colour behind a remark or an answer.
type tone uint8

const (
	plain tone = iota
	current
	past
	right
	wrong
)

func (t tone) color(p *picture.Palette) color.NRGBA {
	return [...]color.NRGBA{plain: p.Card, current: p.AccentSoft, past: p.Page, right: p.GoodSoft, wrong: p.BadSoft}[t]
}

// A remark is what the callout says.
type remark struct {
	text string
	tone tone
}

// remark returns the cue that the search has reached, or the ruling on a guess. A cue
// fades once the board has moved on from it.
func (p *Page) remark() remark {
	if p.demo() == nil {
		return remark{}
	}
	frame := p.run.Frame()
	cue := p.demo().CueAt(frame.Steps)
	said := remark{cue.Text(p.presenting()), current}
	if cued := int64(cue.Facts.Steps); cued > 0 && cued < frame.Steps {
		said.tone = past
	}
	switch ruling := p.game.ruling; {
	case !p.page().Game || p.gameOver():
	case ruling.Right:
		said = remark{ruling.Say, right}
	case ruling.Say != "":
		said = remark{ruling.Say, wrong}
	case frame.Last.Kind.HasCell():
		said.text = p.course.Explain(p.demo(), frame.Last)
	}
	return said
}

// A callout shows the remark, with the way back to its step and on to the next.
type callout struct {
	p       *Page
	content *fyne.Container

	patch        fyne.CanvasObject
	text         *prose.Passage
	back, showMe *kit.Buttons
	shown        remark
	size         float32
}

func newCallout(p *Page) *callout {
	c := &callout{p: p, text: prose.NewPassage(p.ui), size: smallestText}
	c.patch = kit.Tinted(func(p *picture.Palette) color.NRGBA { return c.shown.tone.color(p) }, container.NewStack())
	c.back = kit.NewButtons(p.ui, picture.Left, c.backButton)
	c.showMe = p.newButton(picture.Right, func() kit.Button { return kit.Button{Label: "Show me", Click: p.showMe()} })
	c.content = kit.Arranged(noSize, c.arrange, c.patch, c.text.Scroll, c.back, c.showMe)
	return c
}

func (c *callout) backButton() []kit.Button {
	p := c.p
	if p.remark().tone != past {
		return nil
	}
	step := p.demo().CueAt(p.run.Frame().Steps).Facts.Steps
	back := func() { p.goTo(stop{p.variant, int64(step)}) }
	return []kit.Button{{Label: "That was at step " + step.String(), Style: kit.Link, Click: back}}
}

// hasButtons is false in a presentation, and on a page with one remark.
func (c *callout) hasButtons() bool {
	demos := c.p.page().Demos
	return !c.p.presenting() && (len(demos) > 1 || len(demos) == 1 && len(demos[0].Cues) > 1)
}

func (c *callout) refresh() {
	if c.p.remark() != c.shown {
		c.content.Refresh()
	}
	c.back.Refresh()
	c.showMe.Refresh()
}

// height returns the height of the page's longest remark, so that Show me stays under
// the pointer from one to the next.
func (c *callout) height(width, size float32) float32 {
	page := c.p.page()
	var remarks []string
	for _, d := range page.Demos {
		for _, cue := range d.Cues {
			remarks = append(remarks, cue.Text(c.p.presenting()))
		}
	}
	if remarks == nil {
		return 0
	}
	if page.Game {
		remarks = append(remarks, c.p.course.Phrases.NotLowest) // the longest ruling
	}
	var height float32
	for _, text := range remarks {
		height = max(height, prose.Height(prose.Source{Body: text}, width-2*calloutInset-1, size))
	}
	if c.hasButtons() {
		height += showMeHeight
	}
	return height + 2*calloutInset
}

func (c *callout) place(r picture.Rect, size float32) {
	c.size = size
	kit.Place(c.content, r)
	c.content.Refresh()
}

func (c *callout) arrange(area picture.Rect) {
	c.shown = c.p.remark()
	kit.Place(c.patch, area)
	text := area.Inset(calloutInset, calloutInset-2)
	kit.SetVisible(c.back, c.hasButtons())
	kit.SetVisible(c.showMe, c.hasButtons())
	if c.showMe.Visible() {
		var row picture.Rect
		text, row = text.CutTop(text.H - showMeHeight)
		text.H -= 3
		back, showMe := row.CutLeft(row.W - c.showMe.MinSize().Width)
		kit.Place(c.back, back)
		kit.Place(c.showMe, showMe)
	}
	c.text.Place(prose.Source{Body: c.shown.text}, c.size, text)
}
