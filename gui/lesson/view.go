package lesson

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"backtrack/engine/picture"
	"backtrack/gui/kit"
	"backtrack/gui/watch"
)

const (
	margin = 20
	gap    = 12
)

// A view holds the tab's widgets and lays them out: the reader on the left, and on
// the right a board with what explains it, or the options.
type view struct {
	p       *Page
	content *fyne.Container
	body    *fyne.Container

	reader, options, bar, pad *kit.Control
	board                     *kit.Pad
	narration, transport      fyne.CanvasObject
	counters, panel           *fyne.Container
	made                      map[string]fyne.CanvasObject // counters and panels, which listen to the run for good

	zoom     float32 // of all text
	fitted   fitKey
	textSize float32
}

func newView(p *Page) *view {
	return &view{p: p, content: kit.OnPage(p.ui, container.NewStack()), made: map[string]fyne.CanvasObject{}, zoom: 1}
}

// build makes the widgets, once there is a course for them to show.
func (v *view) build() {
	p, none := v.p, fyne.Size{}
	v.reader, v.options = kit.NewControl(p.ui, none, p.drawReader), kit.NewControl(p.ui, none, p.drawOptions)
	v.bar, v.pad = kit.NewControl(p.ui, none, p.drawBar), kit.NewControl(p.ui, none, p.drawGamePad)
	v.board = kit.NewPad(p.ui, none, func(s *picture.Scene) {
		if p.page().Game {
			p.drawGameBoard(s)
		} else {
			p.run.Subject().Draw(s, s.Bounds, p.run.View())
		}
	})
	v.board.OnPress = p.pressBoard
	p.run.Animate(v.board)
	v.narration, v.transport = watch.NewNarration(p.run), watch.NewTransport(p.run)
	v.counters, v.panel = container.NewStack(), container.NewStack()
	v.body = kit.Arranged(func() fyne.Size { return fyne.NewSize(920, 440) }, v.arrange,
		v.reader, v.options, v.bar, v.board, v.panel, v.counters, v.narration, v.pad)
	page := kit.OnPage(p.ui, v.body)
	v.content.Objects = []fyne.CanvasObject{kit.Column(0, page, page, v.transport)}
}

// update shows the widgets that the page has a use for.
func (v *view) update() {
	page, d := v.p.page(), v.p.demo()
	watched := d != nil && !page.Game
	kit.SetVisible(v.options, d == nil)
	kit.SetVisible(v.board, d != nil)
	kit.SetVisible(v.bar, len(page.Demos) > 1 || d != nil && d.Input.Help != "")
	kit.SetVisible(v.pad, page.Game)
	kit.SetVisible(v.narration, watched)
	kit.SetVisible(v.transport, watched && !v.p.presenting)
	v.hold(v.counters, strings.Join(page.Counters, " "), func() fyne.CanvasObject { return v.p.newCounters(page.Counters) })
	v.hold(v.panel, page.Panel, func() fyne.CanvasObject { return v.p.newPanel(page.Panel) })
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
	for _, o := range []fyne.CanvasObject{v.reader, v.options, v.bar, v.pad, v.board} {
		o.Refresh()
	}
}

func (v *view) arrange(window picture.Rect) {
	area, share := window.Inset(margin, gap), float32(0.36)
	v.zoom = min(max(min(window.W/1280, v.content.Size().Height/640), 1), 1.5)
	if v.p.presenting {
		v.zoom, share = max(min(window.W/900, window.H/450), 1), 0.39
	}
	reader, area := area.CutLeft(area.W * share)
	_, area = area.CutLeft(margin)
	kit.Place(v.reader, reader)
	kit.Place(v.options, area)
	if v.bar.Visible() {
		kit.Place(v.bar, picture.Rect{X: area.X, Y: area.Y, W: area.W, H: 38})
		_, area = area.CutTop(38 + kit.Gap)
	}
	stage, below := area.CutTop(area.H - 88*min(v.zoom, 1.6))
	stage.H -= kit.Gap
	kit.Place(v.pad, below)
	if v.panel.Visible() {
		left, side := stage.CutLeft(min(stage.H, stage.W*0.48) + gap)
		if stage.W = left.W - gap; v.counters.Visible() {
			var counters picture.Rect
			counters, side = side.CutTop(52*min(v.zoom, 1.3) + kit.Gap)
			counters.H -= kit.Gap
			kit.Place(v.counters, counters)
		}
		kit.Place(v.panel, side)
	} else if v.counters.Visible() {
		width := min(116*v.zoom*float32(len(v.p.page().Counters)), below.W*0.36)
		kit.Place(v.counters, picture.Rect{X: below.Right() - width, Y: below.Y, W: width, H: below.H})
		below.W -= width + kit.Gap
	}
	kit.Place(v.board, stage)
	kit.Place(v.narration, below)
}
