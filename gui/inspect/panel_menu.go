package inspect

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"backtrack/gui/kit"
)

// Actions returns the panel's part of the View menu: a line for each inspector, with
// its own actions in a submenu.
func (p *Panel) Actions() []kit.Action {
	actions := []kit.Action{
		p.menu(CodeTab, nil),
		p.menu(TreeTab, p.Tree.Actions()),
		p.menu(RaceTab, p.Race.Actions()),
		p.menu(HeatTab, nil),
		{Label: "Language of the code", Sub: p.allInTab(CodeTab, p.Code.Actions())},
		{
			Label:    "Expand the inspector",
			Shortcut: kit.CtrlShift(fyne.KeyE),
			Checked:  p.expanded,
			Do:       p.inTab(p.tab, p.flipExpanded),
		},
	}
	if p.expanded {
		actions = append(actions, kit.Action{Label: "Back to the board", Key: fyne.KeyEscape, Do: p.flipExpanded})
	}
	return actions
}

func (p *Panel) menu(tab Tab, own []kit.Action) kit.Action {
	key := fyne.KeyName(strconv.Itoa(int(tab) + 5)) // after the keys of the window's own tabs
	show := kit.Action{Label: tab.String(), Shortcut: kit.Ctrl(key), Checked: tab == p.tab, Do: p.inTab(tab, func() {})}
	if own == nil {
		return show
	}
	show.Label = "Show the " + strings.ToLower(tab.String())
	sub := kit.Groups([]kit.Action{show}, p.allInTab(tab, own))
	return kit.Action{Label: tab.String(), Checked: show.Checked, Sub: sub}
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
