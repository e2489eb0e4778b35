package kit

import "fyne.io/fyne/v2"

// PassKey gives the board a key that a focused widget has no use for.
func PassKey(o fyne.CanvasObject, e *fyne.KeyEvent) { passKey(o, e) }

// PassRune is PassKey for a character.
func PassRune(o fyne.CanvasObject, r rune) { passRune(o, r) }
