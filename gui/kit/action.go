package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// An Action is one line of a menu and, if it has a key, of the sheet of shortcuts.
// The zero Action is a separator.
type Action struct {
	Label    string
	About    string        // a line on what it shows or does
	Shortcut fyne.Shortcut // a key with Ctrl
	Also     fyne.Shortcut // a second one, which the menu does not show
	Key      fyne.KeyName  // a plain key, which works wherever the action is on offer
	Checked  bool
	Do       func()   // nil while it is disabled
	Sub      []Action // a submenu
}

// Ctrl returns the shortcut for a key with Ctrl, or with Cmd on macOS.
func Ctrl(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

// CtrlShift is Ctrl with Shift too.
func CtrlShift(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

// Groups joins lists of actions, with separators between those that are not empty.
func Groups(groups ...[]Action) []Action {
	var all []Action
	for _, group := range groups {
		if len(all) > 0 && len(group) > 0 {
			all = append(all, Action{})
		}
		all = append(all, group...)
	}
	return all
}

// Menus holds what a page adds to each menu of the window.
type Menus struct{ File, Edit, Board, Examples, Run, View []Action }

// A Tool is a button of the header. It does its action, or drops down its Sub.
type Tool = Action

// A KeyUse is a line of the sheet of shortcuts.
type KeyUse struct{ Keys, Does string }

// A Page is what a tab shows. Keys reach it while no dialog is open, and those
// that its menus name as a Key are handled for it.
type Page interface {
	Content() fyne.CanvasObject
	Menus() Menus
	Tools() []Tool
	TypedKey(fyne.KeyName)
	TypedRune(rune)
	// Typing says what TypedKey and TypedRune do now.
	Typing() []KeyUse
	// Leave is called when another tab is chosen, or the window closes. It pauses.
	Leave()
}
