package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"backtrack/gui/host"
	"backtrack/gui/kit"
)

// menuBar holds what the menus' keys do now.
type menuBar struct {
	keys     map[fyne.KeyName]func()
	aliases  []fyne.Shortcut
	outdated bool
}

// menusChanged rebuilds the menus once the current event has been handled.
func (w *Window) menusChanged() {
	w.header.Refresh()
	w.changed()
	if !w.menus.outdated {
		w.menus.outdated = true
		w.UI.Post(w.freshenMenus)
	}
}

func (w *Window) freshenMenus() {
	if w.menus.outdated {
		w.buildMenus()
	}
}

type menu struct {
	title   string
	actions []kit.Action
}

// allMenus is the one table of actions. The menu bar, the keys and the sheet of
// shortcuts are made from it.
func (w *Window) allMenus() []menu {
	page := w.page().Menus()
	var tabs, list []kit.Action
	if w.workspace() != nil { // the lesson turns its pages with the same keys
		list = w.list.Actions()
	}
	for i, tab := range w.tabs {
		tabs = append(tabs, kit.Action{
			Label: tab.title, Shortcut: kit.Ctrl(tab.key),
			Checked: i == w.current, Do: func() { w.show(i) },
		})
	}
	looks := []kit.Action{{Label: "Theme", Sub: w.themeActions()}, {Label: "Text size", Sub: w.textSizeActions()}}
	menus := []menu{
		{"File", kit.Groups(w.fileActions(), page.File, w.programActions())},
		{"Edit", append(page.Edit, kit.Action{Label: "Paste", Shortcut: &fyne.ShortcutPaste{}, Do: w.paste})},
		{"Board", page.Board},
		{"List", list},
		{"Examples", page.Examples},
		{"Run", page.Run},
		{"View", kit.Groups(tabs, page.View, looks)},
		{"Help", []kit.Action{
			{Label: "Keyboard shortcuts", Key: fyne.KeyF1, Do: w.showShortcuts},
			{Label: host.About, Do: w.showAbout},
		}},
	}
	for i, m := range menus {
		menus[i].actions = withOwnKeys(w.system, m.actions)
	}
	return menus
}

func (w *Window) buildMenus() {
	for _, alias := range w.menus.aliases {
		w.UI.Window.Canvas().RemoveShortcut(alias)
	}
	w.menus = menuBar{keys: map[fyne.KeyName]func(){}}
	var menus []*fyne.Menu
	for _, m := range w.allMenus() {
		if len(m.actions) > 0 {
			menus = append(menus, fyne.NewMenu(m.title, w.items(m.actions)...))
		}
	}
	w.UI.Window.SetMainMenu(w.system.MainMenu(menus...))
}

func (w *Window) items(actions []kit.Action) []*fyne.MenuItem {
	var items []*fyne.MenuItem
	for _, action := range actions {
		item := &fyne.MenuItem{
			Label: action.Label, IsSeparator: action.Label == "", IsQuit: action.Label == "Quit",
			Checked: action.Checked, Shortcut: action.Shortcut, Disabled: action.Do == nil && action.Sub == nil,
		}
		if action.About != "" {
			item.Label += " — " + action.About
		}
		if action.Sub != nil {
			item.ChildMenu = fyne.NewMenu("", w.items(action.Sub)...)
		}
		if action.Do != nil {
			item.Action = func() { w.perform(action) }
			w.bind(action)
		}
		if action.Shortcut == nil && action.Key != "" {
			item.Shortcut = &desktop.CustomShortcut{KeyName: action.Key} // only a label
		}
		items = append(items, item)
	}
	return items
}

// bind connects the keys of an action that a menu item does not handle itself.
func (w *Window) bind(action kit.Action) {
	if action.Also != nil {
		w.menus.aliases = append(w.menus.aliases, action.Also)
		w.UI.Window.Canvas().AddShortcut(action.Also, func(fyne.Shortcut) { w.perform(action) })
	}
	if action.Key != "" {
		w.menus.keys[action.Key] = action.Do
	}
}
