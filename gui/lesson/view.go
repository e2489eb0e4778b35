package lesson

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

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

	reader, options, bar, pad     *kit.Control
	board                         *kit.Pad
	narration, transport, buttons fyne.CanvasObject
	counters, panel               *fyne.Container
	caption                       *kit.Surface                 // takes the narration's place on a plain page
	tally                         *kit.Surface                 // takes the transport's place
	made                          map[string]fyne.CanvasObject // counters and panels, which listen to the run for good
	inspectors                    map[course.Panel]inspector
	race                          *inspect.Race // nil until a page has it

	zoom                    float32 // of all text
	fitted                  fitKey
	textSize, calloutHeight float32
}

func newView(p *Page) *view {
	return &view{
		p: p, content: container.NewStack(), zoom: 1,
		made: map[string]fyne.CanvasObject{}, inspectors: map[course.Panel]inspector{},
	}
}

// build makes the widgets, once there is a course for them to show.
func (v *view) build() {
	p, none := v.p, fyne.Size{}
	v.reader = kit.NewControl(p.ui, none, p.drawReader)
	v.options = kit.NewControl(p.ui, none, p.drawOptions)
	v.bar = kit.NewControl(p.ui, none, p.drawBar)
	v.pad = kit.NewControl(p.ui, none, p.drawGamePad)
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
	v.body = kit.Arranged(func() fyne.Size { return fyne.NewSize(920, 440) }, v.arrange,
		v.reader, v.buttons, v.options, v.bar, v.board, v.panel, v.counters, v.narration, v.caption, v.pad)
	v.content.Objects = []fyne.CanvasObject{kit.Column(0, v.body, v.body, v.transport, v.tally)}
}

// update shows the widgets that the page has a use for.
func (v *view) update() {
	page, d := v.p.page(), v.p.demo()
	watched := page.Watched()
	kit.SetVisible(v.options, d == nil)
	kit.SetVisible(v.board, watched || page.Game)
	kit.SetVisible(v.bar, len(page.Demos) > 1 || d != nil && d.Input.Help != "")
	kit.SetVisible(v.pad, page.Game)
	kit.SetVisible(v.narration, watched && !page.Plain)
	kit.SetVisible(v.caption, page.Plain)
	kit.SetVisible(v.transport, watched && !v.p.presenting)
	kit.SetVisible(v.buttons, watched && v.p.presenting)
	kit.SetVisible(v.tally, !watched && !v.p.presenting)
	v.hold(v.counters, strings.Join(page.Counters, " "), func() fyne.CanvasObject {
		return v.p.newCounters(page.Counters)
	})
	v.hold(v.panel, string(page.Panel), func() fyne.CanvasObject { return v.p.newPanel(page.Panel) })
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

func (v *view) refresh() {
	for _, o := range []fyne.CanvasObject{v.reader, v.options, v.bar, v.pad, v.board, v.caption, v.tally} {
		o.Refresh()
	}
}

func (v *view) stopRace() {
	if v.race != nil {
		v.race.Stop()
	}
}
