package gui

import (
	"fyne.io/fyne/v2"

	"backtrack/gui/host"
	"backtrack/gui/kit"
)

// programActions ends the File menu. A Mac's application menu has its own Quit,
// which asks the window to close, and Fyne moves items labelled About and Settings…
// there, without any submenu.
func (w *Window) programActions() []kit.Action {
	if w.system == host.Mac {
		return []kit.Action{{Label: host.Settings, Shortcut: kit.Ctrl(fyne.KeyComma), Do: w.showSettings}}
	}
	return []kit.Action{{Label: "Quit", Shortcut: kit.Ctrl(fyne.KeyQ), Do: w.Close}}
}

func (w *Window) themeActions() (actions []kit.Action) {
	for _, look := range []struct {
		label      string
		appearance kit.Appearance
	}{{"Follow the system", kit.System}, {"Light", kit.Light}, {"Dark", kit.Dark}} {
		chosen := look.appearance == w.UI.Appearance()
		actions = append(actions, kit.Action{Label: look.label, Checked: chosen, Do: func() {
			w.UI.SetAppearance(look.appearance)
			w.menusChanged()
		}})
	}
	return actions
}

func (w *Window) showSettings() {
	content := kit.Column(kit.Gap, nil,
		kit.NewText("Theme", kit.TextStyle{Bold: true}), w.segmentsOf(w.themeActions),
		kit.NewText("Text size", kit.TextStyle{Bold: true}), w.segmentsOf(w.eachTextSize))
	w.UI.Show(kit.Box{Title: "Settings", Content: kit.Padded(6, 0, content), Buttons: []kit.Button{kit.Close()}})
}

// segmentsOf shows actions of which one is checked as a bar.
func (w *Window) segmentsOf(ask func() []kit.Action) fyne.CanvasObject {
	return kit.NewSegments(w.UI, func() kit.Choice {
		actions := ask()
		choice := kit.Choice{Choose: func(i int) { actions[i].Do() }}
		for i, action := range actions {
			choice.Labels = append(choice.Labels, action.Label)
			if action.Checked {
				choice.Chosen = i
			}
		}
		return choice
	})
}
