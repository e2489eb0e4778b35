package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"backtrack/gui/host"
	"backtrack/gui/kit"
)

// programActions ends the File menu. A Mac's application menu has its own Quit,
// which asks the window to close, and Fyne moves items labelled About and Settings…
// there, without any submenu.
func (w *Window) programActions(themes []kit.Action) []kit.Action {
	if w.system == host.Mac {
		return []kit.Action{
			{Label: host.Settings, Shortcut: kit.Ctrl(fyne.KeyComma), Do: func() { w.showSettings(themes) }},
		}
	}
	return []kit.Action{{Label: "Quit", Shortcut: kit.Ctrl(fyne.KeyQ), Do: w.Close}}
}

func (w *Window) showSettings(themes []kit.Action) {
	choice := &widget.RadioGroup{Required: true}
	choose := map[string]func(){}
	for _, theme := range themes {
		choice.Options = append(choice.Options, theme.Label)
		choose[theme.Label] = theme.Do
		if theme.Checked {
			choice.Selected = theme.Label
		}
	}
	choice.OnChanged = func(label string) {
		choose[label]()
		w.UI.Window.Canvas().Unfocus() // so that Escape closes the dialog
	}
	content := container.NewVBox(widget.NewLabel("Theme"), choice)
	w.UI.Show(kit.Box{Title: "Settings", Content: content, Buttons: []kit.Button{kit.Close()}})
}
