package problempage

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"backtrack/gui/kit"
)

const indentation = "    "

// At each key, on the UI thread, Fyne's entry goes through all its text once for
// each line, and it draws a line as one texture. These limits keep that quick.
const (
	mostBytes   = 20_000
	mostLines   = 300
	longestLine = 500 // bytes
)

const tooLong = "the editor takes up to 300 lines of up to 500 bytes, and 20,000 bytes in all"

// fitsField reports whether a text is short enough to be edited in the window.
func fitsField(text string) bool {
	lines := 0
	for line := range strings.SplitSeq(strings.TrimSuffix(text, "\n"), "\n") {
		lines++
		if lines > mostLines || len(line) > longestLine {
			return false
		}
	}
	return len(text) <= mostBytes
}

// A field is Fyne's entry with the keys of a code editor. It leaves Undo and Redo
// to the tab, so that typing and loading share one history.
type field struct {
	widget.Entry
	ui         *kit.UI
	undo, redo func()
}

func newField(ui *kit.UI, undo, redo func()) *field {
	f := &field{ui: ui, undo: undo, redo: redo}
	f.MultiLine = true
	f.TextStyle.Monospace = true
	f.Wrapping = fyne.TextWrapOff
	f.Scroll = fyne.ScrollNone // it scrolls together with its line numbers
	f.ExtendBaseWidget(f)
	return f
}

// AcceptsTab implements fyne.Tabbable. Tab indents, and Shift+Tab leaves.
func (f *field) AcceptsTab() bool { return f.ui.Modifiers()&fyne.KeyModifierShift == 0 }

// TypedKey implements fyne.Focusable.
func (f *field) TypedKey(e *fyne.KeyEvent) {
	switch e.Name {
	case fyne.KeyEscape, fyne.KeyF1, fyne.KeyF2, fyne.KeyF3, fyne.KeyF5:
		kit.PassKey(f, e)
	case fyne.KeyTab:
		f.insert(indentation)
	case fyne.KeyReturn, fyne.KeyEnter:
		indent := f.nextIndent()
		f.Entry.TypedKey(e)
		f.insert(indent)
	default:
		f.Entry.TypedKey(e)
	}
}

func (f *field) insert(text string) {
	for _, r := range text {
		f.TypedRune(r)
	}
}

// nextIndent returns how a line that is begun at the cursor should start.
func (f *field) nextIndent() string {
	lines := strings.Split(f.Text, "\n")
	line := []rune(lines[min(f.CursorRow, len(lines)-1)])
	before := string(line[:min(f.CursorColumn, len(line))])
	indent := strings.TrimSuffix(before, strings.TrimLeft(before, " \t"))
	if strings.HasSuffix(strings.TrimSpace(before), ":") {
		indent += indentation
	}
	return indent
}

// TypedShortcut implements fyne.Shortcutable.
func (f *field) TypedShortcut(shortcut fyne.Shortcut) {
	switch shortcut := shortcut.(type) {
	case *fyne.ShortcutUndo:
		f.undo()
	case *fyne.ShortcutRedo:
		f.redo()
	case *fyne.ShortcutPaste:
		f.paste(shortcut)
	default:
		f.Entry.TypedShortcut(shortcut)
	}
}

// TappedSecondary implements fyne.SecondaryTappable. The entry's own menu would go
// round the tab's history and the limits on a paste.
func (f *field) TappedSecondary(*fyne.PointEvent) {}

func (f *field) paste(shortcut *fyne.ShortcutPaste) {
	pasted := shortcut.Clipboard.Content()
	kept := strings.Replace(f.Text, f.SelectedText(), "", 1)
	if fitsField(kept + "\n" + pasted) {
		f.Entry.TypedShortcut(shortcut)
	} else {
		f.ui.Say(kit.Sentence("nothing was pasted: " + tooLong))
	}
}

// moveTo puts the cursor before a character of the text, counted from 0.
func (f *field) moveTo(row, column int) {
	if f.SelectedText() != "" {
		f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyLeft}) // the only way to end a selection
	}
	f.CursorRow = row
	f.CursorColumn = column
	f.Refresh()
}

// replace shows another text, with the cursor at the end of what differs.
func (f *field) replace(text string) {
	old, next := []rune(f.Text), []rune(text)
	same := 0
	for same < min(len(old), len(next)) && old[same] == next[same] {
		same++
	}
	for min(len(old), len(next)) > same && old[len(old)-1] == next[len(next)-1] {
		old = old[:len(old)-1]
		next = next[:len(next)-1]
	}
	lines := strings.Split(string(next), "\n")
	f.moveTo(0, 0)
	f.SetText(text)
	f.moveTo(len(lines)-1, len([]rune(lines[len(lines)-1])))
}
