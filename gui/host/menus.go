package host

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// The labels of the items that Fyne moves to a Mac's application menu.
const (
	About    = "About"
	Settings = "Settings…"
)

// MainMenu returns a menu bar that is safe to show and to replace. It may change
// the menus, one of which must have an About item if any has Settings.
func (s System) MainMenu(menus ...*fyne.Menu) *fyne.MainMenu {
	if s == Mac {
		for _, menu := range menus {
			suitMac(menu)
		}
		putSettingsAfterAbout(menus)
	}
	return fyne.NewMainMenu(menus...)
}

// suitMac takes out the separators, because Fyne releases each once too often and
// the app crashes at a later click (fyne-io/fyne#6264). It also takes the plain
// keys off the items: elsewhere they are only labels, but a Mac's menu would take
// them from text fields.
func suitMac(menu *fyne.Menu) {
	menu.Items = slices.DeleteFunc(menu.Items, func(item *fyne.MenuItem) bool { return item.IsSeparator })
	for _, item := range menu.Items {
		if shortcut, ok := item.Shortcut.(*desktop.CustomShortcut); ok && shortcut.Modifier == 0 {
			item.Shortcut = nil
		}
		if item.ChildMenu != nil {
			suitMac(item.ChildMenu)
		}
	}
}

// putSettingsAfterAbout keeps Fyne from adding a separator of its own, which it
// does for Settings unless About comes earlier in the same menu.
func putSettingsAfterAbout(menus []*fyne.Menu) {
	from, i := find(menus, Settings)
	if from == nil {
		return
	}
	settings := from.Items[i]
	from.Items = slices.Delete(from.Items, i, i+1)
	to, _ := find(menus, About)
	to.Items = append(to.Items, settings)
}

func find(menus []*fyne.Menu, label string) (*fyne.Menu, int) {
	for _, menu := range menus {
		if i := slices.IndexFunc(menu.Items, func(item *fyne.MenuItem) bool { return item.Label == label }); i >= 0 {
			return menu, i
		}
	}
	return nil, 0
}
