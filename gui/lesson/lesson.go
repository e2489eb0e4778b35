// Package lesson is the Learn tab: a few sentences at a time beside a live board.
// Package course supplies the pages, and package demo the boards.
package lesson

import (
	"context"
	"maps"

	"fyne.io/fyne/v2"

	"backtrack/assets"
	"backtrack/engine/replay/playback"
	"backtrack/gui/kit"
	"backtrack/gui/lesson/course"
	"backtrack/gui/watch"
)

// A Page is the Learn tab. It is a kit.Page, and builds nothing until it is shown.
type Page struct {
	// OnChange, if set, is called after every change of the progress.
	OnChange func()

	ui       *kit.UI
	open     func(Handover)
	progress course.Progress
	loading  kit.Job
	view     *view
	run      *watch.Run

	course  *course.Course // nil until it is loaded
	index   int            // of the page on show
	variant int            // which of its demos is on show
	option  int            // which of its options is open, or noOption
	heading int64          // the step that the run was sent to, or noStep once it is there
	game    game

	finished map[int]bool // the page's demos that have been run to their last cue
}

const (
	noOption = -1
	noStep   = -1
)

// New returns the tab. Open carries a board to the solver.
func New(ui *kit.UI, open func(Handover)) *Page { return &Page{ui: ui, open: open} }

// Content implements kit.Page.
func (p *Page) Content() fyne.CanvasObject {
	if p.view == nil {
		p.view = newView(p)
		p.load()
	}
	if p.course != nil {
		p.view.update() // another tab may have begun or ended a presentation
	}
	return p.view.content
}

// Leave implements kit.Page.
func (p *Page) Leave() {
	if p.course != nil {
		p.heading = noStep
		p.run.Pause()
		p.view.stopRace()
	}
}

// load prepares the course off the UI thread, and then shows the reader's page.
func (p *Page) load() {
	inputs := maps.Clone(p.progress.Inputs)
	p.loading.Start(p.ui, func(context.Context, kit.Report) func() {
		loaded, err := course.Load(assets.Lesson(), inputs)
		if err != nil {
			panic(err) // the text is compiled in, and tested
		}
		return func() {
			p.course = loaded
			if p.run == nil {
				p.run = watch.NewRun(p.ui, loaded.Pages[0].Demos[0].Subject)
				p.run.Listen(p.followRun)
				p.view.build()
			}
			p.show(max(loaded.Index(p.progress.Page), 0))
		}
	})
}

func (p *Page) page() *course.Page { return p.course.Pages[p.index] }

// demo returns the demo on show, or nil on a page of options.
func (p *Page) demo() *course.Demo {
	if demos := p.page().Demos; len(demos) > 0 {
		return demos[p.variant]
	}
	return nil
}

// show puts a page on show, at its start.
func (p *Page) show(index int) {
	p.index = index
	p.variant = 0
	p.option = noOption
	p.heading = noStep
	p.finished = map[int]bool{}
	if p.demo() == nil {
		p.run.Reset()
	} else {
		p.run.SetPace(playback.Pace{Speed: playback.Speed(max(p.page().Speed, 1))})
		p.showDemo(0)
	}
	p.view.update()
	p.view.stopRace()
	if p.page().Panel == course.Race {
		p.view.race.Start()
	}
	p.ui.MenusChanged()
}

func (p *Page) showDemo(variant int) {
	p.variant = variant
	p.heading = noStep
	p.game = newGame()
	p.run.Load(p.demo().Subject)
	p.run.SetStrategy(p.demo().Strategy())
	p.view.bar.update()
}

// turnTo is show at the reader's wish, which is remembered.
func (p *Page) turnTo(index int) {
	if index >= 0 && index < len(p.course.Pages) {
		p.show(index)
		p.progress.Page = p.page().ID
		p.changed()
	}
}

// next counts the page as read, unless it asks a question, and turns it.
func (p *Page) next() {
	if p.page().Ask == "" {
		p.progress.MarkDone(p.page().ID)
	}
	p.turnTo(p.index + 1)
}

func (p *Page) previous() { p.turnTo(p.index - 1) }

func (p *Page) openChapter(chapter int) {
	p.turnTo(p.course.Index(p.course.Chapters[chapter].Pages[0].ID))
}

// choose opens one of the page's options, or none.
func (p *Page) choose(option int) {
	page := p.page()
	p.option = option
	if option != noOption && (page.Ask == "" || page.Options[option].Right) {
		p.progress.MarkDone(page.ID)
		p.changed()
	}
	p.view.options.content.Refresh()
	p.view.reader.content.Refresh()
	p.view.refresh()
}
