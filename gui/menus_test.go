package gui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"backtrack/gui/guitest"
	"backtrack/gui/host"
	"backtrack/gui/kit"
)

func windowOn(t *testing.T, system host.System) (*Window, *guitest.Rig) {
	rig := guitest.New(t)
	w := NewWindow(rig.App, rig.Post)
	rig.Window = w.UI.Window
	t.Cleanup(w.Close)
	w.system = system
	w.buildMenus()
	return w, rig
}

// everyItem returns the items of menus and of all their submenus.
func everyItem(menus ...*fyne.Menu) (items []*fyne.MenuItem) {
	for _, menu := range menus {
		for _, item := range menu.Items {
			items = append(items, item)
			if item.ChildMenu != nil {
				items = append(items, everyItem(item.ChildMenu)...)
			}
		}
	}
	return items
}

func isSeparator(item *fyne.MenuItem) bool { return item.IsSeparator }

func TestAMacsMenusHaveNoSeparatorsAndNoPlainKeys(t *testing.T) {
	w, rig := windowOn(t, host.Mac)
	// Fyne moves these to the application menu, with a separator if the first of
	// them in a menu is not About.
	moved := []string{"About", "Settings", "Settings…", "Preferences", "Preferences…"}
	for i, tab := range w.tabs {
		w.show(i)
		rig.Until("the menus", func() bool { return !w.menus.outdated })
		menus := rig.Window.MainMenu().Items
		for _, item := range everyItem(menus...) {
			shortcut, hasKey := item.Shortcut.(fyne.KeyboardShortcut)
			if item.IsSeparator || item.IsQuit || hasKey && shortcut.Mod() == 0 {
				t.Errorf("%s has the item %+v", tab.title, item)
			}
		}
		for _, menu := range menus {
			first := slices.IndexFunc(menu.Items, func(item *fyne.MenuItem) bool {
				return slices.Contains(moved, item.Label)
			})
			if first >= 0 && menu.Items[first].Label != "About" {
				t.Errorf("in %s Fyne would add a separator for %s", tab.title, menu.Items[first].Label)
			}
		}
	}
}

func TestOtherSystemsKeepTheirSeparators(t *testing.T) {
	_, rig := windowOn(t, host.Windows)
	if !slices.ContainsFunc(everyItem(rig.Window.MainMenu().Items...), isSeparator) {
		t.Error("there are none")
	}
}

func TestAMacHasSettings(t *testing.T) {
	w, rig := windowOn(t, host.Mac)
	rig.Choose("Help", "Settings…")
	rig.Click("Dark")
	if w.UI.Appearance() != kit.Dark {
		t.Error("the theme was not chosen")
	}
}
