package gui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"backtrack/gui/kit"
)

// A keyGroup is a heading of the sheet of shortcuts, and the lines under it.
type keyGroup struct {
	title string
	lines []kit.KeyUse
}

// keyGroups returns the keys of the tab on show, from the table that makes the menus.
func (w *Window) keyGroups() []keyGroup {
	groups := []keyGroup{
		{"Typing", w.page().Typing()},
		{"Controls", []kit.KeyUse{
			{Keys: "Tab, Shift+Tab", Does: "Next, previous control"},
			{Keys: "Space, Enter", Does: "Press the control"},
			{Keys: "Escape", Does: "Back to the board"},
		}},
	}
	for _, m := range w.allMenus() {
		groups = append(groups, keyGroup{m.title, w.keyUses(m.actions)})
	}
	return groups
}

// keyUses leaves out disabled actions, such as the search's during a game.
func (w *Window) keyUses(actions []kit.Action) (lines []kit.KeyUse) {
	for _, action := range actions {
		if keys := chords(action); len(keys) > 0 && action.Do != nil {
			lines = append(lines, kit.KeyUse{Keys: w.system.Name(keys[0]), Does: strings.TrimSuffix(action.Label, "…")})
		}
		lines = append(lines, w.keyUses(action.Sub)...)
	}
	return lines
}

// showShortcuts opens the sheet of shortcuts, which the arrow and Page keys scroll.
func (w *Window) showShortcuts() {
	const margin, widest, columnWidth, furniture = 24, 1180, 370, 130
	room := w.UI.Window.Canvas().Size().SubtractWidthHeight(2*margin, 2*margin)
	room.Width = min(room.Width, widest)
	columns := max(1, int(room.Width/columnWidth))
	sheet := container.NewGridWithColumns(columns)
	for range columns {
		sheet.Add(kit.Column(2*kit.Gap, nil))
	}
	for _, group := range w.keyGroups() {
		if len(group.lines) > 0 {
			shortest(sheet.Objects).Add(kit.Padded(6, 0, newKeyTable(group)))
		}
	}
	room.Height = min(room.Height, sheet.MinSize().Height+furniture)
	scroll := container.NewScroll(sheet)
	w.UI.Show(kit.Box{
		Title: "Keyboard shortcuts: " + w.tabs[w.current].title, Content: scroll, Scroll: scroll,
		Size: room, Buttons: []kit.Button{kit.Close()},
	})
}

func shortest(columns []fyne.CanvasObject) *fyne.Container {
	best := columns[0]
	for _, column := range columns {
		if column.MinSize().Height < best.MinSize().Height {
			best = column
		}
	}
	return best.(*fyne.Container)
}

func newKeyTable(group keyGroup) fyne.CanvasObject {
	const keysWidth = 140
	table := kit.Column(4, nil, kit.NewText(group.title, kit.TextStyle{Tone: kit.Accent, Bold: true, OneLine: true}))
	for _, line := range group.lines {
		keys := kit.NewText(line.Keys, kit.TextStyle{Bold: true, OneLine: true})
		does := kit.NewText(line.Does, kit.TextStyle{Tone: kit.Muted, OneLine: true})
		cell := container.NewGridWrap(keys.MinSize().Max(fyne.NewSize(keysWidth, 0)), keys)
		table.Add(kit.Row(kit.Gap, does, cell, does))
	}
	return table
}
