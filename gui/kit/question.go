package kit

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"backtrack/engine/words"
	"backtrack/gui/host"
)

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

// Checked returns a label that says, as the person types, what is wrong with the
// field's text, and a function that reports whether nothing is.
func (e *Entry) Checked(check func(string) error) (problem fyne.CanvasObject, ready func() bool) {
	label := &widget.Label{Wrapping: fyne.TextWrapWord, Importance: widget.DangerImportance}
	ready = func() bool {
		message, err := "", check(e.Text)
		if err != nil {
			message = Sentence(err.Error())
		}
		label.SetText(message)
		return err == nil
	}
	e.OnChanged = func(string) { ready() }
	return label, ready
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
	box := Box{
		Title: q.Title, Content: Row(Gap, entry, widget.NewLabel(q.Label), entry), Field: entry,
		Buttons: []Button{Cancel(), {Label: "OK", Style: Primary, Click: func() { q.Answer(entry.Text) }}},
	}
	if q.Validate != nil {
		problem, ready := entry.Checked(q.Validate)
		box.Content = Column(0, nil, box.Content, problem)
		box.Ready = ready
	}
	ui.Show(box)
}

// NoLimit is the most of a number that has no greatest value.
const NoLimit = math.MaxInt64

// AskNumber asks for a whole number from least to most.
func (ui *UI) AskNumber(title, label string, current, least, most int64, answer func(int64)) {
	var n int64
	ui.Ask(Question{
		Title: title, Label: label, Text: words.Count(current), Answer: func(string) { answer(n) },
		Validate: func(text string) (err error) {
			text = strings.Map(host.ASCIIDigit, text)
			n, err = strconv.ParseInt(strings.NewReplacer(",", "", " ", "", "_", "").Replace(text), 10, 64)
			switch {
			case err == nil && least <= n && n <= most:
				return nil
			case most == NoLimit:
				return fmt.Errorf("enter a whole number, %s or more", words.Count(least))
			default:
				return fmt.Errorf("enter a number from %s to %s", words.Count(least), words.Count(most))
			}
		},
	})
}
