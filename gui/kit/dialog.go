package kit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"backtrack/engine/figure"
)

// A Dialog is any of Fyne's dialogs.
type Dialog interface {
	Show()
	Dismiss()
	SetOnClosed(func())
}

// Open shows a dialog so that Escape closes it.
func (ui *UI) Open(d Dialog) {
	ui.dialogs = append(ui.dialogs, d)
	d.SetOnClosed(func() { ui.dialogs = slices.DeleteFunc(ui.dialogs, func(open Dialog) bool { return open == d }) })
	d.Show()
}

// Covered reports whether a dialog or a drop-down is over the window.
func (ui *UI) Covered() bool { return ui.Window.Canvas().Overlays().Top() != nil }

// Uncover closes the topmost dialog or drop-down.
func (ui *UI) Uncover() {
	overlays := ui.Window.Canvas().Overlays()
	if open := len(ui.dialogs); open > 0 && open >= len(overlays.List()) {
		ui.dialogs[open-1].Dismiss()
	} else if top := overlays.Top(); top != nil {
		top.Hide()
	}
}

// Alert shows a message that must be read, such as why something failed.
func (ui *UI) Alert(title, message string) {
	const width = 460
	text := widget.NewLabel(message)
	text.Wrapping = fyne.TextWrapWord
	d := dialog.NewCustom(title, "OK", text, ui.Window)
	ui.Open(d)
	d.Resize(fyne.NewSize(width, 0))
	d.Resize(fyne.NewSize(width, 0)) // the label's height is only right once it has its width
}

// An Entry is a text field that lets Escape close its dialog.
type Entry struct {
	widget.Entry
	ui *UI
}

// NewEntry returns a field that holds some text.
func NewEntry(ui *UI, text string) *Entry {
	e := &Entry{ui: ui}
	e.ExtendBaseWidget(e)
	e.SetText(text)
	return e
}

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape {
		e.ui.Uncover()
		return
	}
	e.Entry.TypedKey(key)
}

// A Question asks for one line of text.
type Question struct {
	Title, Label, Text string
	Validate           func(string) error // may be nil
	Answer             func(string)
}

// Ask shows a question, with its text selected and ready to be typed over.
func (ui *UI) Ask(q Question) {
	entry := NewEntry(ui, q.Text)
	entry.Validator = q.Validate
	form := dialog.NewForm(q.Title, "OK", "Cancel", []*widget.FormItem{widget.NewFormItem(q.Label, entry)}, func(ok bool) {
		if ok {
			q.Answer(entry.Text)
		}
	}, ui.Window)
	entry.OnSubmitted = func(string) { form.Submit() }
	ui.Open(form)
	form.Resize(fyne.NewSize(420, 0))
	ui.Window.Canvas().Focus(entry)
	entry.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// AskNumber asks for a whole number from least to most.
func (ui *UI) AskNumber(title, label string, current, least, most int64, answer func(int64)) {
	parse := func(text string) (int64, error) {
		n, err := strconv.ParseInt(strings.NewReplacer(",", "", " ", "", "_", "").Replace(text), 10, 64)
		if err != nil || n < least || n > most {
			return 0, fmt.Errorf("enter a number from %s to %s", figure.Count(least), figure.Count(most))
		}
		return n, nil
	}
	ui.Ask(Question{
		Title: title, Label: label, Text: figure.Count(current),
		Validate: func(text string) error {
			_, err := parse(text)
			return err
		},
		Answer: func(text string) {
			if n, err := parse(text); err == nil {
				answer(n)
			}
		},
	})
}
