package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"backtrack/gui/host"
	"backtrack/gui/kit"
)

func (w *Window) typedKey(e *fyne.KeyEvent) {
	w.freshenMenus()
	switch do, bound := w.menus.keys[e.Name]; {
	case w.UI.Covered():
		w.UI.TypedKey(e.Name)
	case bound:
		do()
	default:
		w.page().TypedKey(e.Name)
	}
}

func (w *Window) typedRune(r rune) {
	if !w.UI.Covered() {
		w.page().TypedRune(r)
	}
}

// chords returns all the keys of an action, the one to show first.
func chords(action kit.Action) (all []host.Chord) {
	add := func(shortcut fyne.Shortcut) {
		if keys, ok := shortcut.(fyne.KeyboardShortcut); ok {
			all = append(all, host.Chord{Key: keys.Key(), Modifiers: keys.Mod()})
		}
	}
	add(action.Shortcut)
	if action.Key != "" {
		all = append(all, host.Chord{Key: action.Key})
	}
	add(action.Also)
	return all
}

// withOwnKeys gives actions the system's own keys. A PC's still work.
func withOwnKeys(system host.System, actions []kit.Action) []kit.Action {
	actions = slices.Clone(actions)
	for i, action := range actions {
		actions[i].Sub = withOwnKeys(system, action.Sub)
		keys := chords(action)
		if len(keys) == 0 {
			continue
		}
		if own, differs := system.OwnChord(keys[0]); differs {
			actions[i].Shortcut = &desktop.CustomShortcut{KeyName: own.Key, Modifier: own.Modifiers}
			actions[i].Also = action.Shortcut
		}
	}
	return actions
}

// perform does an action, unless its shortcut belongs to the text that has the focus
// or a dialog is in the way.
func (w *Window) perform(action kit.Action) {
	if w.giveToText(action.Shortcut) || w.giveToText(action.Also) {
		return
	}
	if !w.UI.Covered() || action.Label == "Quit" {
		action.Do()
		w.freshenMenus()
	}
}

// giveToText lets any text take Copy, and a field Paste, Undo, Redo and the keys
// that move its cursor too.
func (w *Window) giveToText(shortcut fyne.Shortcut) bool {
	focused := w.UI.Window.Canvas().Focused()
	text, takes := focused.(fyne.Shortcutable)
	_, isField := focused.(fyne.Tabbable)
	switch keys := shortcut.(type) {
	case *fyne.ShortcutCopy:
		shortcut = &fyne.ShortcutCopy{Clipboard: w.UI.App.Clipboard()}
	case *fyne.ShortcutPaste:
		shortcut = &fyne.ShortcutPaste{Clipboard: w.UI.App.Clipboard()}
		takes = takes && isField
	case *fyne.ShortcutUndo, *fyne.ShortcutRedo:
		takes = takes && isField
	case *desktop.CustomShortcut:
		moves := []fyne.KeyName{fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown, fyne.KeyHome, fyne.KeyEnd}
		takes = takes && isField && slices.Contains(moves, keys.KeyName)
	default:
		takes = false
	}
	if takes {
		text.TypedShortcut(shortcut)
	}
	return takes
}
