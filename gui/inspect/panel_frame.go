package inspect

import (
	"fyne.io/fyne/v2"

	"backtrack/engine/picture"
	"backtrack/gui/kit"
)

const (
	headerHeight, toolbarHeight = 34, 28
	// Two inspectors share a body that is sharedWide by sharedLow, or sharedHigh.
	sharedWide, sharedLow, sharedHigh = 760, 240, 460
)

// A frame is the panel's card and the controls on it.
type frame struct {
	content           *fyne.Container
	card, rule, split fyne.CanvasObject
	tabs              fyne.CanvasObject
	buttons, expander fyne.CanvasObject
}

func (p *Panel) buildFrame() {
	f := &p.frame
	f.card = kit.NewCard(&fyne.Container{})
	f.rule = kit.NewRule(p.ui)
	f.split = kit.NewRule(p.ui)
	f.tabs = kit.NewTabs(p.ui, p.choice)
	f.buttons = kit.NewButtons(p.ui, picture.Right, func() []kit.Button { return p.inspectors[p.Tab()].Buttons() })
	f.expander = kit.NewButtons(p.ui, picture.Right, func() []kit.Button {
		if p.expanded {
			return []kit.Button{link("Shrink", p.flipExpanded)}
		}
		return []kit.Button{link("Expand", p.flipExpanded)}
	})
	objects := []fyne.CanvasObject{f.card, f.rule, f.split, f.tabs, f.expander, f.buttons}
	for _, r := range p.rows {
		p.inspectors[r.tab].Hide()
		objects = append(objects, p.inspectors[r.tab])
	}
	f.content = kit.Arranged(func() fyne.Size { return fyne.NewSize(0, 120) }, p.arrange, objects...)
}

func (p *Panel) choice() kit.Choice {
	choice := kit.Choice{Chosen: p.indexOf(p.Tab()), Choose: func(i int) { p.SetTab(p.offered[i].tab) }}
	for _, r := range p.offered {
		choice.Labels = append(choice.Labels, r.title)
	}
	return choice
}

// buttonsChanged asks the inspector on show for its buttons again.
func (p *Panel) buttonsChanged() {
	f := &p.frame
	if f.content == nil {
		return
	}
	before := f.buttons.MinSize()
	f.buttons.Refresh()
	if f.buttons.MinSize() != before {
		f.content.Layout.Layout(f.content.Objects, f.content.Size())
	}
}

func (p *Panel) arrange(area picture.Rect) {
	kit.Place(p.frame.card, area)
	places := p.share(p.arrangeHeader(area).Inset(2, 2))
	for _, r := range p.rows {
		place, shown := places[r.tab]
		if shown {
			kit.Place(p.inspectors[r.tab], place)
		}
		kit.SetVisible(p.inspectors[r.tab], shown && !p.hidden)
	}
}

// arrangeHeader places the tabs and the buttons, and returns what is left. Buttons
// that do not fit beside the tabs get a line of their own.
func (p *Panel) arrangeHeader(area picture.Rect) picture.Rect {
	f := &p.frame
	header, body := area.CutTop(headerHeight)
	kit.Place(f.rule, picture.Rect{Y: header.Bottom() - 1, W: header.W, H: 1})
	tabs, rest := header.Inset(4, 0).CutLeft(f.tabs.MinSize().Width)
	kit.Place(f.tabs, tabs)
	buttons, corner := rest.Inset(0, 4).CutLeft(rest.W - f.expander.MinSize().Width)
	kit.Place(f.expander, corner)
	if f.buttons.MinSize().Width > buttons.W {
		buttons, body = body.CutTop(toolbarHeight)
		buttons = buttons.Inset(4, 1)
	}
	kit.Place(f.buttons, buttons)
	return body
}

// share gives the body to the inspector on show, and a part of a large one to the
// inspector that goes beside it.
func (p *Panel) share(body picture.Rect) map[Tab]picture.Rect {
	shown := p.shown()
	var own, other, split picture.Rect
	switch {
	case p.indexOf(shown.beside) < 0:
	case body.W >= sharedWide && body.H >= sharedLow && body.W > body.H:
		own, other = body.CutLeft(max(body.W*0.4, sharedWide/2))
		split, other = other.CutLeft(1)
	case body.H >= sharedHigh:
		own, other = body.CutTop(body.H * 0.42)
		split, other = other.CutTop(1)
	}
	kit.Place(p.frame.split, split)
	if other.W == 0 {
		return map[Tab]picture.Rect{shown.tab: body}
	}
	return map[Tab]picture.Rect{shown.tab: own, shown.beside: other}
}
