package gui

import (
	"unicode"

	"fyne.io/fyne/v2"
)

func (w *Window) typedKey(e *fyne.KeyEvent) {
	w.freshenMenus()
	w.lastKey = e.Name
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
	// On AZERTY and others the number row needs Shift. Fyne names its keys by their
	// digits, so they can be taken as digits without it.
	if key := w.lastKey; len(key) == 1 && unicode.IsDigit(rune(key[0])) && !unicode.IsDigit(r) && w.UI.Modifiers() == 0 {
		r = rune(key[0])
	}
	if w.lastKey = ""; !w.UI.Covered() {
		w.page().TypedRune(r)
	}
}
