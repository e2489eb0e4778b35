// Package inspect looks inside a watched search: its code, its tree, its heat, and
// a race of all the strategies. Each works for any board.Subject.
package inspect

import (
	"reflect"

	"fyne.io/fyne/v2"

	"backtrack/engine/picture"
	"backtrack/gui/kit"
	"backtrack/gui/watch"
)

// A Tab is one of the panel's inspectors.
type Tab uint8

// The tabs.
const (
	CodeTab Tab = iota
	TreeTab
	RaceTab
	HeatTab
)

// String returns the tab's title.
func (t Tab) String() string { return [...]string{"Code", "Search tree", "Race", "Heat map"}[t] }

// An inspector is a widget with no background, and the buttons for its header.
type inspector interface {
	fyne.CanvasObject
	Buttons() []kit.Button
}

// A Panel is a card with a tab for each inspector.
type Panel struct {
	Code *Code
	Tree *Tree
	Race *Race
	Heat *Heat
	// OnExpand is called when the panel asks for the whole page, or gives it back.
	OnExpand func()
	// OnChoose is called when a menu asks for something in the panel.
	OnChoose func()

	ui               *kit.UI
	run              *watch.Run
	frame            *kit.Control
	content          *fyne.Container
	tab              Tab
	expanded, hidden bool
}

// NewPanel returns a panel that shows the code.
func NewPanel(ui *kit.UI, run *watch.Run) *Panel {
	p := &Panel{
		Code: NewCode(ui, run), Tree: NewTree(ui, run), Race: NewRace(ui, run), Heat: NewHeat(ui, run),
		OnExpand: func() {}, OnChoose: func() {}, ui: ui, run: run,
	}
	p.frame = kit.NewControl(ui, fyne.Size{}, p.drawFrame)
	p.Tree.OnChange, p.Race.OnChange = p.frame.Refresh, p.frame.Refresh
	objects := []fyne.CanvasObject{p.frame}
	for _, each := range p.inspectors() {
		objects = append(objects, each)
	}
	p.content = kit.Arranged(func() fyne.Size { return fyne.NewSize(0, 120) }, func(r picture.Rect) {
		kit.Place(p.frame, r)
		_, body := r.CutTop(headerHeight)
		for _, each := range p.inspectors() {
			kit.Place(each, body.Inset(2, 2))
		}
	}, objects...)
	p.update()
	p.yieldToTheBoard()
	return p
}

// yieldToTheBoard gives the page back whenever the hidden board has news: another
// puzzle, or the instant solver's answer.
func (p *Panel) yieldToTheBoard() {
	onNewPuzzle(p.run, func() { p.SetExpanded(false) })
	solved := p.run.Rest().Solved
	p.run.Listen(func() {
		was := solved
		solved = p.run.Rest().Solved
		if solved && !was {
			p.SetExpanded(false)
		}
	})
}

// onNewPuzzle has a function called when a run turns to a different subject.
func onNewPuzzle(run *watch.Run, do func()) {
	subject := run.Subject()
	run.Listen(func() {
		if !run.Explored() && !reflect.DeepEqual(subject, run.Subject()) {
			subject = run.Subject()
			do()
		}
	})
}

func (p *Panel) inspectors() []inspector {
	return []inspector{CodeTab: p.Code, TreeTab: p.Tree, RaceTab: p.Race, HeatTab: p.Heat}
}

// Content returns what the panel shows.
func (p *Panel) Content() fyne.CanvasObject { return p.content }

// Tab returns the tab on show.
func (p *Panel) Tab() Tab { return p.tab }

// SetTab shows another inspector.
func (p *Panel) SetTab(tab Tab) {
	p.tab = tab
	p.update()
	p.ui.MenusChanged()
}

// Expanded reports whether the panel wants the whole page.
func (p *Panel) Expanded() bool { return p.expanded }

// SetExpanded asks for the whole page, or gives it back.
func (p *Panel) SetExpanded(expanded bool) {
	if expanded != p.expanded {
		p.expanded = expanded
		p.update()
		p.OnExpand()
		p.ui.MenusChanged()
	}
}

// SetHidden tells the panel whether it is out of sight. It then stops its race and
// gives back the page and the board's own colours.
func (p *Panel) SetHidden(hidden bool) {
	if hidden != p.hidden {
		p.hidden = hidden
		p.update()
		p.SetExpanded(false)
	}
}

func (p *Panel) update() {
	for tab, each := range p.inspectors() {
		kit.SetVisible(each, Tab(tab) == p.tab && !p.hidden)
	}
	if !p.Race.Visible() {
		p.Race.Stop()
	}
	p.Heat.withBoard = p.expanded
	p.run.ShowHeat(p.Heat.Visible())
	p.content.Refresh()
}

func (p *Panel) flipExpanded() { p.SetExpanded(!p.expanded) }
