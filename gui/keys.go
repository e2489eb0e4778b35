package gui

import "fyne.io/fyne/v2"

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
