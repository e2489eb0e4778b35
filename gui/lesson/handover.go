package lesson

import (
	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/gui/kit"
	"backtrack/gui/lesson/demo"
)

// A Handover is a board on its way to the solver, with where its search stands.
type Handover struct {
	Document document.Document
	Strategy engine.Strategy
	Step     int64
	Program  string // the path of a program that the reader asked to run on it, if any
}

// handover reports false if the page has no board that a puzzle tab can hold. The
// solver has no bugs to switch on, so a search with one starts again there.
func (p *Page) handover() (Handover, bool) {
	d := p.demo()
	if d == nil {
		return Handover{}, false
	}
	doc, opens := document.FromSubject(d.Subject)
	handover := Handover{Document: doc, Strategy: d.Strategy()}
	if d.Bug == demo.NoBug {
		handover.Step = p.here().at
	}
	return handover, opens
}

func (p *Page) openAction() kit.Action {
	_, opens := p.handover()
	return kit.Action{Label: "Open in the solver", Do: kit.When(opens, func() {
		handover, _ := p.handover()
		p.open(handover)
	})}
}
