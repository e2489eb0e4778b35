package launch

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
	"github.com/go-gl/glfw/v3.3/glfw"

	"backtrack/gui/host"
)

func TestWhatAKeyBecomes(t *testing.T) {
	const none = 0
	for _, c := range []struct {
		name     string
		system   host.System
		inField  bool
		key      glfw.Key
		mods     glfw.ModifierKey
		char     rune
		wantKey  glfw.Key
		wantChar rune
	}{
		{name: "AZERTY", key: glfw.Key2, mods: glfw.ModNumLock, char: 'é', wantKey: glfw.Key2, wantChar: '2'},
		{name: "AZERTY's A", key: glfw.KeyQ, char: 'a', wantKey: glfw.KeyQ, wantChar: 'a'},
		{name: "German slash", key: glfw.Key7, mods: glfw.ModShift, char: '/', wantKey: glfw.Key7, wantChar: '/'},
		{name: "Persian", key: glfw.Key7, char: '۷', wantKey: glfw.Key7, wantChar: '7'},
		{name: "Russian", key: glfw.KeyA, char: 'ф', wantKey: glfw.KeyA, wantChar: 'A'},
		{name: "a Hindi vowel sign", key: glfw.KeyF, char: 'ि', wantKey: glfw.KeyF, wantChar: 'F'},
		{name: "AltGr+E", key: glfw.KeyE, char: '€', wantKey: glfw.KeyE, wantChar: '€'},
		{name: "Russian in a field", inField: true, key: glfw.KeyA, char: 'ф', wantKey: glfw.KeyA, wantChar: 'ф'},
		{name: "NumLock on", key: glfw.KeyKP4, mods: glfw.ModNumLock, char: '4', wantKey: glfw.KeyKP4, wantChar: '4'},
		{name: "NumLock off", key: glfw.KeyKP4, wantKey: glfw.KeyLeft},
		{name: "NumLock off in a field", inField: true, key: glfw.KeyKPDecimal, wantKey: glfw.KeyDelete},
		{name: "a keypad of digits only", key: glfw.KeyKP4, char: '4', wantChar: '4'},
		{
			name: "the Persian keypad's point", key: glfw.KeyKPDecimal, mods: glfw.ModNumLock, char: '٫',
			wantKey: glfw.KeyKPDecimal, wantChar: '.',
		},
		{
			name: "Cmd+1 on a Mac's keypad", system: host.Mac, key: glfw.KeyKP1, mods: glfw.ModSuper,
			wantKey: glfw.KeyKP1,
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			test.NewTempApp(t)
			field := widget.NewEntry()
			canvas := test.NewTempWindow(t, field).Canvas()
			canvas.SetOnTypedKey(func(*fyne.KeyEvent) {})
			if c.inField {
				canvas.Focus(field)
			}
			var keys []glfw.Key
			var char rune
			posted := func() {}
			k := keyboard{
				system: c.system, canvas: canvas, post: func(do func()) { posted = do },
				sendKey: func(e keyEvent) { keys = append(keys, e.key) }, sendChar: func(r rune) { char = r },
			}
			k.key(keyEvent{key: c.key, action: glfw.Press, mods: c.mods})
			if c.char != none {
				k.char(c.char)
			}
			posted()
			wantKeys := slices.DeleteFunc([]glfw.Key{c.wantKey}, func(key glfw.Key) bool { return key == none })
			if !slices.Equal(keys, wantKeys) || char != c.wantChar {
				t.Errorf("got keys %v and %q, want %v and %q", keys, char, wantKeys, c.wantChar)
			}
		})
	}
}
