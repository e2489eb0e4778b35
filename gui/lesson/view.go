package lesson

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"backtrack/engine/picture"
	"backtrack/gui/inspect"
	"backtrack/gui/kit"
	"backtrack/gui/lesson/course"
	"backtrack/gui/watch"
)

// A view holds the tab's widgets and lays them out: the reader on the left, and on
// the right a board with what explains it, or the options.
type view struct {
	p       *Page
	content *fyne.Container
	body    *fyne.Container

	reader                        *reader
	options                       *options
	bar                           *bar
	pad                           *gamePad
	board                         *kit.Pad
	narration, transport, buttons fyne.CanvasObject
	counters, panel               *fyne.Container
	caption                       *kit.Surface                 // takes the narration's place on a plain page
	tally                         *kit.Surface                 // takes the transport's place
	made                          map[string]fyne.CanvasObject // counters and panels, which listen to the run for good
	inspectors                    map[course.Panel]inspector
	race                          *inspect.Race // nil until a page has it
	unfoldedFor                   *course.Page  // the page whose helpers the code has opened

	tick fyne.Resource // marks a chapter that is done

	zoom float32 // of all text
}

func newView(p *Page) *view {
	return &view{
		p: p, content: container.NewStack(), zoom: 1, tick: theme.NewSuccessThemedResource(theme.ConfirmIcon()),
		made: map[string]fyne.CanvasObject{}, inspectors: map[course.Panel]inspector{},
	}
}

// build makes the widgets, once there is a course for them to show.
func (v *view) build() {
	p, none := v.p, fyne.Size{}
	v.reader, v.options = newReader(p), newOptions(p)
	v.bar, v.pad = newBar(p), newGamePad(p)
	v.board = kit.NewPad(p.ui, none, func(s *picture.Scene) {
		if p.page().Game {
			p.drawGameBoard(s)
		} else {
			p.run.Draw(s, p.run.Subject())
		}
	})
	v.board.OnPress = p.pressBoard
	p.run.Animate(v.board)
	v.narration, v.transport = watch.NewNarration(p.run), watch.NewTransport(p.run)
	v.caption = kit.NewSurface(p.ui, none, p.drawCaption)
	v.buttons = watch.NewButtons(p.run) // all of the transport that a presentation keeps
	v.tally = kit.NewSurface(p.ui, fyne.NewSize(0, v.transport.MinSize().Height), p.drawTally)
	v.counters, v.panel = container.NewStack(), container.NewStack()
	v.body = kit.Arranged(func() fyne.Size { return fyne.NewSize(860, 320) }, v.arrange,
		v.reader.content, v.buttons, v.options.content, v.bar.content,
		v.board, v.panel, v.counters, v.narration, v.caption, v.pad.content)
	v.content.Objects = []fyne.CanvasObject{kit.Column(0, v.body, v.body, v.transport, v.tally)}
}

// update shows the widgets that the page has a use for.
func (v *view) update() {
	page, d := v.p.page(), v.p.demo()
	watched := page.Watched()
	kit.SetVisible(v.options.content, d == nil)
	kit.SetVisible(v.board, watched || page.Game)
	v.bar.update()
	kit.SetVisible(v.pad.content, page.Game)
	kit.SetVisible(v.narration, watched && !page.Plain)
	kit.SetVisible(v.caption, page.Plain)
	kit.SetVisible(v.transport, watched && !v.p.presenting())
	kit.SetVisible(v.buttons, watched && v.p.presenting())
	kit.SetVisible(v.tally, !watched && !v.p.presenting())
	v.hold(v.counters, strings.Join(page.Counters, " "), func() fyne.CanvasObject {
		return v.p.newCounters(page.Counters)
	})
	v.hold(v.panel, string(page.Panel), func() fyne.CanvasObject { return v.p.newPanel(page.Panel) })
	if code, made := v.inspectors[course.Code].(*inspect.Code); made && page != v.unfoldedFor {
		v.unfoldedFor = page
		code.Unfold(page.Unfold...)
		code.OnChange()
	}
	v.content.Refresh()
}

// hold shows the named object in a slot, making it if need be, and hides the rest.
func (v *view) hold(slot *fyne.Container, name string, create func() fyne.CanvasObject) {
	if name != "" && v.made[name] == nil {
		v.made[name] = create()
		slot.Add(v.made[name])
	}
	for _, o := range slot.Objects {
		kit.SetVisible(o, o == v.made[name])
	}
	kit.SetVisible(slot, name != "")
}

// refresh follows the search, at every frame.
func (v *view) refresh() {
	v.reader.refresh()
	v.pad.refresh()
	for _, o := range []fyne.CanvasObject{v.board, v.caption, v.tally} {
		o.Refresh()
	}
}

// newButton returns a button that is asked for at each Refresh.
func (p *Page) newButton(align picture.Align, button func() kit.Button) *kit.Buttons {
	return kit.NewButtons(p.ui, align, func() []kit.Button { return []kit.Button{button()} })
}

// drawCaption says what the step on show did, and no more.
func (p *Page) drawCaption(s *picture.Scene) {
	s.Card(s.Bounds)
	sentence := p.run.Subject().Tell(p.run.Strategy(), p.run.Frame().State)
	pen := picture.Pen{Size: 18 * p.view.zoom, Color: s.Palette.Ink, Align: picture.Center}
	s.Paragraph(sentence, s.Bounds.Inset(16, 8), pen)
}

func (v *view) stopRace() {
	if v.race != nil {
		v.race.Stop()
	}
}
