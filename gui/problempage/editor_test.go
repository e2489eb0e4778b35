package problempage

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"backtrack/engine/document"
	"backtrack/gui/guitest"
	"backtrack/gui/kit"
)

func BenchmarkTypingInALongText(b *testing.B) {
	rig := guitest.New(b)
	ui := kit.NewUI(rig.App, rig.App.NewWindow(""), func(func()) {})
	line := `constraint(lambda a, b: a != b, ["SA", "Q"], label = "a border")` + "\n"
	p := New(ui, document.FromSource(strings.Repeat(line, mostLines)))
	ui.Window.SetContent(p.Content())
	ui.Window.Resize(fyne.NewSize(1200, 700))
	p.editLine(mostLines / 2)
	for b.Loop() {
		p.editor.field.TypedRune('x')
		p.editor.field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
	}
}
