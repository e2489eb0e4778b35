package inspect

import (
	"strings"

	"fyne.io/fyne/v2"

	"backtrack/gui/kit"
)

// Actions returns the panel's part of the View menu: a line for each inspector, with
// its own actions in a submenu.
func (p *Panel) Actions() []kit.Action {
	var actions []kit.Action
	for _, r := range p.offered {
		actions = append(actions, p.menu(r))
	}
	actions = append(actions, kit.Action{
		Label:    "Expand the inspector",
		Shortcut: kit.CtrlShift(fyne.KeyE),
		Checked:  p.expanded,
		Do:       p.inTab(p.Tab(), p.flipExpanded),
	})
	if p.expanded {
		actions = append(actions, kit.Action{Label: "Back to the board", Key: fyne.KeyEscape, Do: p.flipExpanded})
	}
	return actions
}

func (p *Panel) menu(r row) kit.Action {
	tab, own := r.tab, p.inspectors[r.tab].Actions()
	show := kit.Action{Label: r.title, Checked: tab == p.Tab(), Do: p.inTab(tab, func() {})}
	if r.key != "" {
		show.Shortcut = kit.Ctrl(r.key)
	}
	if own == nil {
		return show
	}
	show.Label = "Show the " + strings.ToLower(r.title)
	sub := kit.Groups([]kit.Action{show}, p.allInTab(tab, own))
	return kit.Action{Label: r.title, Checked: show.Checked, Sub: sub}
}

func (p *Panel) allInTab(tab Tab, actions []kit.Action) []kit.Action {
	for i, action := range actions {
		actions[i].Do = p.inTab(tab, action.Do)
	}
	return actions
}

// inTab returns a function that brings a tab into sight before it does something.
func (p *Panel) inTab(tab Tab, do func()) func() {
	return func() {
		p.OnChoose()
		p.SetTab(tab)
		do()
	}
}
