package lesson

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"backtrack/engine/picture"
	"backtrack/gui/kit"
	"backtrack/gui/lesson/course"
	"backtrack/gui/lesson/prose"
)

const (
	readerInset    = 16
	chaptersHeight = 28
	chapterHeight  = 26
	smallestText   = 13 // what does not fit at this size scrolls
	// A reader that is lower or smaller than this leaves the chapters to the header's menu.
	roomyHeight, roomyArea = 400, 130_000
)

// A reader is the card with the chapters, the page's text, its callout and the way on.
type reader struct {
	p       *Page
	content *fyne.Container

	card                            fyne.CanvasObject
	chapters, previous, pages, next *kit.Buttons
	chapter                         *widget.Label
	text                            *prose.Passage
	callout                         *callout
}

func newReader(p *Page) *reader {
	r := &reader{p: p, card: kit.NewCard(container.NewStack()), text: prose.NewPassage(p.ui), callout: newCallout(p)}
	r.chapters = kit.NewGrid(p.ui, func() int { return len(p.course.Chapters) }, p.chapterButtons)
	r.chapter = &widget.Label{
		TextStyle: fyne.TextStyle{Bold: true}, SizeName: theme.SizeNameCaptionText,
		Importance: widget.HighImportance, Truncation: fyne.TextTruncateEllipsis,
	}
	r.previous = p.newButton(picture.Left, func() kit.Button {
		return kit.Button{Label: "Previous", Click: kit.When(p.index > 0, p.previous)}
	})
	r.pages = p.newButton(picture.Center, p.pagesButton)
	r.next = p.newButton(picture.Right, p.nextButton)
	r.content = kit.Arranged(noSize, r.arrange,
		r.card, r.chapters, r.chapter, r.text.Scroll, r.callout.content, r.previous, r.pages, r.next)
	return r
}

// refresh follows the search and the progress. It is cheap enough for every frame.
func (r *reader) refresh() {
	for _, buttons := range []*kit.Buttons{r.chapters, r.previous, r.pages, r.next} {
		buttons.Refresh()
	}
	r.callout.refresh()
}

func (r *reader) arrange(card picture.Rect) {
	p := r.p
	kit.Place(r.card, card)
	area := card.Inset(readerInset, 10)
	roomy := card.H >= roomyHeight && card.W*card.H >= roomyArea
	kit.SetVisible(r.chapters, roomy && !p.presenting())
	kit.SetVisible(r.chapter, roomy)
	takeTop(r.chapters, chaptersHeight, &area)
	if r.chapter.Visible() {
		var line picture.Rect
		line, area = area.CutTop(chapterHeight)
		r.chapter.SetText(strings.ToUpper(p.course.Chapters[p.page().Chapter].Title))
		kit.Place(r.chapter, line.Inset(-theme.InnerPadding(), 0))
	}
	area, footer := area.CutTop(area.H - kit.ButtonHeight)
	previous, footer := footer.CutLeft(r.previous.MinSize().Width)
	pages, next := footer.CutLeft(footer.W - r.next.MinSize().Width)
	kit.Place(r.previous, previous)
	kit.Place(r.pages, pages)
	kit.Place(r.next, next)
	area.H -= kit.Gap
	r.arrangeText(area)
}

// arrangeText sets the text at the size at which it fits with the longest of its
// remarks, so that it keeps still while they change.
func (r *reader) arrangeText(area picture.Rect) {
	const calloutShare = 0.5 // of the height, which the callout keeps if the text has to scroll
	source := r.p.passage()
	size := prose.Largest(17*r.p.view.zoom, smallestText, func(size float32) bool {
		return prose.Height(source, area.W, size)+gap+r.callout.height(area.W, size) <= area.H
	})
	height := prose.Height(source, area.W, size)
	calloutHeight := min(r.callout.height(area.W, size), max(area.H-height-gap, area.H*calloutShare))
	text, rest := area.CutTop(min(height, area.H-calloutHeight-gap))
	r.text.Place(source, size, text)
	kit.SetVisible(r.callout.content, r.p.demo() != nil)
	r.callout.place(picture.Rect{X: rest.X, Y: rest.Y + gap, W: rest.W, H: calloutHeight}, size)
}

// passage returns the page's text. A recap would give answers away, so it waits
// for the right answer to its chapter's last question.
func (p *Page) passage() prose.Source {
	page := p.page()
	if page.Recap != "" && p.option != noOption && page.Options[p.option].Right {
		return prose.Source{Heading: p.course.Phrases.Recap, Body: page.Recap}
	}
	return prose.Source{Heading: page.Title, Body: page.Text}
}

// chapterButtons returns a button for each chapter, ticked once all its pages are done.
func (p *Page) chapterButtons() (buttons []kit.Button) {
	open := func(page *course.Page) bool { return !p.progress.IsDone(page.ID) }
	for i, chapter := range p.course.Chapters {
		button := kit.Button{Label: strconv.Itoa(i + 1), Click: func() { p.openChapter(i) }}
		if len(chapter.Questions) == 0 {
			button.Label = "?"
		}
		switch {
		case i == p.page().Chapter:
			button.Style = kit.Latched
		case !slices.ContainsFunc(chapter.Pages, open):
			button.Icon = p.view.tick
		}
		buttons = append(buttons, button)
	}
	return buttons
}

// pagesButton says which page of its chapter this is, and drops down them all.
func (p *Page) pagesButton() kit.Button {
	pages := p.course.Chapters[p.page().Chapter].Pages
	label := fmt.Sprintf("%d / %d", slices.Index(pages, p.page())+1, len(pages))
	button := kit.Button{Label: label, Style: kit.Dropdown}
	for i, page := range pages {
		button.Menu = append(button.Menu, kit.Action{
			Label:   strconv.Itoa(i+1) + ". " + page.Title,
			Checked: p.progress.IsDone(page.ID),
			Do:      func() { p.turnTo(p.course.Index(page.ID)) },
		})
	}
	return button
}

// nextButton stands out once the demonstration is over.
func (p *Page) nextButton() kit.Button {
	next := kit.Button{Label: "Next page", Click: kit.When(p.index+1 < len(p.course.Pages), p.next)}
	if stops := p.stops(); p.here().compare(stops[len(stops)-1]) >= 0 {
		next.Style = kit.Primary
	}
	return next
}
