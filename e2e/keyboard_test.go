//go:build cgo && linux

package e2e_test

import (
	"strings"
	"testing"

	"backtrack/gui/guitest/desktop"
)

// X's codes for keys, which name a place whatever the layout has there.
const (
	row1, row2, row3          = "10", "11", "12"
	usA, usF, usG             = "38", "41", "42"
	padRight, padDown, padDel = "85", "88", "91"
)

func TestEveryLayoutTypesDigitsAndLetters(t *testing.T) {
	d := desktop.New(t)
	d.Launch(binary)
	empty := strings.Repeat(".", 256)
	for _, layout := range []string{"ir", "af", "in", "bd", "ru", "gr", "th", "cz"} {
		t.Log(layout)
		d.SetClipboard(empty)
		d.Press("ctrl+v")
		d.Xdotool("sleep", "0.5")
		d.SeeBoard(empty)
		d.SetLayout(layout)
		d.Press(row1, row2, row3, usA, usF, usG)
		d.Xdotool("sleep", "0.5") // a key is read with the layout in force by then
		d.SetLayout("us")
		d.SeeBoard("123AFG" + empty[6:])
	}
}

func TestTheKeypadMovesWhileNumLockIsOff(t *testing.T) {
	d := desktop.New(t)
	d.Launch(binary)
	d.Press("ctrl+n", padRight, padRight, padDown, "Num_Lock", padRight, padRight, "Num_Lock", "Left", padDel)
	d.SeeBoard(strings.Repeat(".", 11) + "6" + strings.Repeat(".", 69))
}

func TestTypingGoesOnAfterAltTab(t *testing.T) {
	d := desktop.New(t)
	other := d.Launch(binary)
	app := d.Launch(binary)
	d.Press("ctrl+n")
	for _, next := range []*desktop.Program{other, app} {
		d.Xdotool("keydown", "alt", "sleep", "0.2", "key", "Tab", "sleep", "0.2", "keyup", "alt")
		d.Until("the other window", next.Focused)
	}
	d.Type("12")
	d.SeeBoard("12" + strings.Repeat(".", 79))
}
