package launch

import (
	"unicode"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"

	"backtrack/gui/host"
)

// A keyboard stands between GLFW and Fyne. Fyne's events say neither where a key
// is nor whether NumLock is on, so only here can every layout be made to work.
type keyboard struct {
	system host.System
	canvas fyne.Canvas
	post   func(func())
	// sendKey and sendChar hand an event on to Fyne.
	sendKey  func(keyEvent)
	sendChar func(rune)

	last    keyEvent // the key that made the next character
	waiting bool     // last is on the keypad, and moves unless a character follows
}

type keyEvent struct {
	key      glfw.Key
	scancode int
	action   glfw.Action
	mods     glfw.ModifierKey
}

// attachKeyboard puts a keyboard in front of the callbacks that Fyne gave a window.
func attachKeyboard(view *glfw.Window, canvas fyne.Canvas, post func(func())) {
	k := &keyboard{system: host.Current, canvas: canvas, post: post}
	view.SetInputMode(glfw.LockKeyMods, glfw.True)

	fyneKey := view.SetKeyCallback(func(
		_ *glfw.Window, key glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey,
	) {
		k.key(keyEvent{key, scancode, action, mods})
	})
	k.sendKey = func(e keyEvent) { fyneKey(view, e.key, e.scancode, e.action, e.mods) }
	fyneChar := view.SetCharCallback(func(_ *glfw.Window, char rune) { k.char(char) })
	k.sendChar = func(char rune) { fyneChar(view, char) }

	var fyneFocus glfw.FocusCallback
	fyneFocus = view.SetFocusCallback(func(_ *glfw.Window, focused bool) {
		k.forgetAlt()
		fyneFocus(view, focused)
	})
}

// forgetAlt keeps the next release of Alt from opening the first menu. Fyne opens
// it if no key came between press and release, but the system keeps the Tab of
// Alt+Tab to itself, and GLFW releases every key once the focus is lost
// (fyne-io/fyne#2998). So this reports that Tab's release.
func (k *keyboard) forgetAlt() { k.sendKey(keyEvent{key: glfw.KeyTab, action: glfw.Release}) }

func (k *keyboard) key(e keyEvent) {
	k.move()
	k.last = e
	_, moves := keypadMove(e.key)
	hasNumLock := k.system != host.Mac
	if moves && e.action != glfw.Release && hasNumLock && e.mods&glfw.ModNumLock == 0 {
		// A keypad can be set to type digits regardless. A key's character comes
		// with it, before anything that is posted.
		k.waiting = true
		k.post(k.move)
		return
	}
	k.sendKey(e)
}

// move sends the key that a waiting key of the keypad stands for.
func (k *keyboard) move() {
	if k.waiting {
		k.waiting = false
		e := k.last
		e.key, _ = keypadMove(e.key)
		k.sendKey(e)
	}
}

// keypadMove returns what a key of the keypad is while NumLock is off.
func keypadMove(key glfw.Key) (glfw.Key, bool) {
	move, ok := map[glfw.Key]glfw.Key{
		glfw.KeyKP7: glfw.KeyHome, glfw.KeyKP8: glfw.KeyUp, glfw.KeyKP9: glfw.KeyPageUp,
		glfw.KeyKP4: glfw.KeyLeft, glfw.KeyKP6: glfw.KeyRight,
		glfw.KeyKP1: glfw.KeyEnd, glfw.KeyKP2: glfw.KeyDown, glfw.KeyKP3: glfw.KeyPageDown,
		glfw.KeyKP0: glfw.KeyInsert, glfw.KeyKPDecimal: glfw.KeyDelete,
	}[key]
	return move, ok
}

// char gives a text field the character that was typed, and a board the digit or
// the letter that was meant.
func (k *keyboard) char(char rune) {
	from := k.last
	k.last, k.waiting = keyEvent{}, false
	if _, inField := k.canvas.Focused().(fyne.Tabbable); inField {
		k.sendChar(char)
		return
	}
	// GLFW numbers the keys of letters and digits by their characters on a US keyboard.
	us := rune(from.key)
	plain := from.mods&^(glfw.ModCapsLock|glfw.ModNumLock) == 0
	switch {
	case unicode.IsDigit(char):
		char = host.ASCIIDigit(char)
	case '0' <= us && us <= '9' && plain: // AZERTY and others need Shift for these
		char = us
	case 'A' <= us && us <= 'Z' && !unicode.In(char, unicode.Latin, unicode.Common):
		char = us
		k.canvas.OnTypedKey()(&fyne.KeyEvent{Name: fyne.KeyName(us)}) // Fyne had no name for it
	case from.key == glfw.KeyKPDecimal: // a comma in many countries, and ٫ in some
		char = '.'
	}
	k.sendChar(char)
}
