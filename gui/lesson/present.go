package lesson

import (
	"cmp"
	"slices"

	"backtrack/gui/lesson/course"
)

// A stop is a moment of a page's demonstration: a step of one of its demos or, on
// a page of options, the option that is open.
type stop struct {
	variant int
	at      int64
}

func (a stop) compare(b stop) int {
	return cmp.Or(cmp.Compare(a.variant, b.variant), cmp.Compare(a.at, b.at))
}

// stops returns the page's demonstration, in order.
func (p *Page) stops() (stops []stop) {
	page := p.page()
	for variant, d := range page.Demos {
		for _, step := range d.Stops {
			stops = append(stops, stop{variant, step})
		}
	}
	if len(page.Options) > 0 {
		stops = append(stops, stop{at: noOption})
	}
	for i, option := range page.Options {
		if option.Right || page.Ask == "" {
			stops = append(stops, stop{at: int64(i)})
		}
	}
	return stops
}

// here returns where the demonstration is, or will be once the run has caught up.
func (p *Page) here() stop {
	switch page := p.page(); {
	case p.demo() != nil && p.heading != noStep:
		return stop{p.variant, p.heading}
	case p.demo() != nil:
		return stop{p.variant, p.run.Frame().Steps}
	case page.Ask != "" && p.option != noOption && !page.Options[p.option].Right:
		return stop{at: noOption} // the answer is still to come
	default:
		return stop{at: int64(p.option)}
	}
}

func (p *Page) goTo(to stop) {
	if p.demo() == nil {
		p.choose(int(to.at))
		return
	}
	if to.variant != p.variant {
		p.showDemo(to.variant)
	}
	p.heading = to.at
	p.game.ruling = course.Ruling{}
	p.game.cell = course.NoCell
	if !p.run.Explored() {
		p.run.Explore()
	}
	p.run.GoTo(to.at)
}

// followRun forgets the heading once the run has caught up.
func (p *Page) followRun() {
	if p.run.Settled() {
		p.heading = noStep
	}
	if d := p.demo(); d != nil && p.run.Strategy() == d.Strategy() && p.run.Frame().Steps == int64(d.Facts.Steps) {
		p.finished[p.variant] = true
	}
	p.view.refresh()
}

// forward goes to the next stop, and after the last turns the page.
func (p *Page) forward() {
	stops, here := p.stops(), p.here()
	if i := slices.IndexFunc(stops, func(s stop) bool { return s.compare(here) > 0 }); i >= 0 {
		p.goTo(stops[i])
	} else {
		p.next()
	}
}

// backward undoes forward.
func (p *Page) backward() {
	stops := p.stops()
	i, _ := slices.BinarySearchFunc(stops, p.here(), stop.compare)
	if i == 0 && p.index > 0 {
		p.previous()
		stops = p.stops()
		i = len(stops)
	}
	if i > 0 {
		p.goTo(stops[i-1])
	}
}

// showMe returns the action that goes to the next cue, or in a game to the next
// move. It is nil after the last.
func (p *Page) showMe() func() {
	page, here := p.page(), p.here()
	for variant, d := range page.Demos {
		for _, cue := range d.Cues {
			switch to := (stop{variant, int64(cue.Facts.Steps)}); {
			case to.compare(here) <= 0:
			case page.Game:
				return p.forward
			default:
				return func() { p.goTo(to) }
			}
		}
	}
	return nil
}

func (p *Page) showNext() {
	if show := p.showMe(); show != nil {
		show()
	}
}

// presenting reports whether the window fills the screen, which lasts from tab to tab.
func (p *Page) presenting() bool { return p.ui.Window.FullScreen() }

// present turns the presentation view on or off.
func (p *Page) present(on bool) {
	if on != p.presenting() {
		p.ui.Window.SetFullScreen(on)
		p.view.update()
		p.ui.MenusChanged()
	}
}
