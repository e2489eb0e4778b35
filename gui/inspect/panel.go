// Package inspect looks inside a watched search: its code, its tree, its heat, and
// a race of all the strategies. Each works for any board.Subject.
package inspect

import (
	"reflect"
	"strconv"

	"fyne.io/fyne/v2"

	"backtrack/engine/picture"
	"backtrack/gui/kit"
	"backtrack/gui/watch"
)

const headerHeight = 34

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
		if solved = p.run.Rest().Solved; solved && !was {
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

// Actions returns the panel's part of the View menu.
func (p *Panel) Actions() []kit.Action {
	in := func(tab Tab, actions ...kit.Action) []kit.Action {
		for i, action := range actions {
			actions[i].Do = func() {
				p.OnChoose()
				p.SetTab(tab)
				action.Do()
			}
		}
		return actions
	}
	var tabs []kit.Action
	for i := range p.inspectors() {
		tab, key := Tab(i), fyne.KeyName(strconv.Itoa(i+5)) // after the keys of the window's own tabs
		tabs = append(tabs, in(tab, kit.Action{Label: tab.String(), Shortcut: kit.Ctrl(key), Checked: tab == p.tab, Do: func() {}})...)
	}
	expand := kit.Action{Label: "Expand the inspector", Shortcut: kit.CtrlShift(fyne.KeyE), Checked: p.expanded, Do: p.flipExpanded}
	shrink := []kit.Action{{Label: "Back to the board", Key: fyne.KeyEscape, Do: p.flipExpanded}}
	if !p.expanded {
		shrink = nil
	}
	return kit.Groups(tabs, append(in(p.tab, expand), shrink...), []kit.Action{
		{Label: "Language of the code", Sub: in(CodeTab, p.Code.Actions()...)},
		{Label: "Tree", Sub: in(TreeTab, p.Tree.Actions()...)},
		{Label: "Strategy race", Sub: in(RaceTab, p.Race.Actions()...)},
	})
}

func (p *Panel) flipExpanded() { p.SetExpanded(!p.expanded) }

func (p *Panel) drawFrame(s *picture.Scene, c *kit.Control) {
	s.Card(s.Bounds)
	header, _ := s.Bounds.CutTop(headerHeight)
	s.Fill(picture.Rect{Y: header.Bottom() - 1, W: header.W, H: 1}, s.Palette.Border)
	choice := kit.Choice{Chosen: int(p.tab), Choose: func(i int) { p.SetTab(Tab(i)) }}
	for i := range p.inspectors() {
		choice.Labels = append(choice.Labels, Tab(i).String())
	}
	header = header.Inset(4, 0)
	_, rest := header.CutLeft(c.Tabs(s, header, kit.TextSize-1, choice))
	buttons, corner := rest.Inset(0, 5).CutLeft(rest.W - 28)
	buttons.W -= 4
	c.Buttons(s, buttons, picture.Right, p.inspectors()[p.tab].Buttons()...)
	c.Button(s, corner, kit.Button{Style: kit.Flat, Click: p.flipExpanded})
	drawExpander(s, picture.Around(corner.Center(), 12), p.expanded)
}

// drawExpander draws two corners that point outwards, or inwards once expanded.
func drawExpander(s *picture.Scene, r picture.Rect, expanded bool) {
	for _, corner := range [...]picture.Point{r.At(1, 0), r.At(0, 1)} {
		tip, tail := corner, corner.Towards(r.Center(), 0.75)
		if expanded {
			tip, tail = tail, tip
		}
		s.Line(1.6, s.Palette.Muted, picture.Pt(tail.X, tip.Y), tip, picture.Pt(tip.X, tail.Y))
		s.Line(1.6, s.Palette.Muted, tip, tail)
	}
}

func link(label string, click func()) kit.Button {
	return kit.Button{Label: label, Style: kit.Link, Click: click}
}

func smallPen(p *picture.Palette) picture.Pen {
	return picture.Pen{Size: kit.SmallText, Color: p.Muted}
}

// magnification returns how much larger than usual an inspector sets its text, so
// that it fills a large area.
func magnification(area picture.Rect) float32 { return min(max(min(area.W/640, area.H/300), 1), 1.5) }
