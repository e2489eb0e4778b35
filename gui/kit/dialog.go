package kit

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"

	"backtrack/engine/picture"
)

// dialogWidth is the width of a dialog that does not ask for another.
const dialogWidth = 470

// A Dialog is any of Fyne's dialogs.
type Dialog interface {
	Show()
	Dismiss()
	SetOnClosed(func())
}

// A cover is a dialog or a drop-down that is over the window.
type cover struct {
	overlay  fyne.CanvasObject
	close    func()
	typedKey func(fyne.KeyName) // may be nil
}

// cover notes what the keys do to the overlay that has just been shown.
func (ui *UI) cover(closeIt func(), typedKey func(fyne.KeyName)) {
	overlays := ui.Window.Canvas().Overlays()
	ui.covers = slices.DeleteFunc(ui.covers, func(c cover) bool { return !slices.Contains(overlays.List(), c.overlay) })
	ui.covers = append(ui.covers, cover{overlays.Top(), closeIt, typedKey})
}

// Open shows a dialog so that Escape closes it.
func (ui *UI) Open(d Dialog) {
	d.Show()
	ui.cover(d.Dismiss, nil)
}

// Covered reports whether a dialog or a drop-down is over the window.
func (ui *UI) Covered() bool { return ui.Window.Canvas().Overlays().Top() != nil }

// TypedKey gives a key to the topmost dialog or drop-down.
func (ui *UI) TypedKey(key fyne.KeyName) {
	top := ui.Window.Canvas().Overlays().Top()
	switch i := slices.IndexFunc(ui.covers, func(c cover) bool { return c.overlay == top }); {
	case i < 0:
	case key == fyne.KeyEscape:
		ui.covers[i].close()
	case ui.covers[i].typedKey != nil:
		ui.covers[i].typedKey(key)
	}
}

// Uncover closes the topmost dialog or drop-down.
func (ui *UI) Uncover() { ui.TypedKey(fyne.KeyEscape) }

func isEnter(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }

// A Box is a dialog: a title and some content over a row of buttons. Each button
// closes it and then does its Click, if it has one. Enter clicks the Primary.
type Box struct {
	Title   string
	Content fyne.CanvasObject
	Size    fyne.Size // the least; zero for the usual width
	Buttons []Button
	// Field, if set, gets the keyboard, with its text selected if it is one line.
	Field *Entry
	// Scroll, if set, follows the arrow and Page keys.
	Scroll *container.Scroll
	// Ready, if set, says whether the Primary button may go ahead.
	Ready func() bool
}

// Cancel returns the button that only closes a box.
func Cancel() Button { return Button{Label: "Cancel"} }

// Close returns the one button of a box that is only to be read.
func Close() Button { return Button{Label: "Close", Style: Primary} }

// Show opens a box.
func (ui *UI) Show(box Box) Dialog {
	var d *dialog.CustomDialog
	buttons, enter := slices.Clone(box.Buttons), func() {}
	for i, button := range box.Buttons {
		buttons[i].Click = func() {
			if button.Style == Primary && box.Ready != nil && !box.Ready() {
				return
			}
			d.Hide()
			if button.Click != nil {
				button.Click()
			}
		}
		if button.Style == Primary {
			enter = buttons[i].Click
		}
	}
	row := NewButtons(ui, picture.Right, func() []Button { return buttons })
	d = dialog.NewCustomWithoutButtons(box.Title, Column(2*Gap, box.Content, box.Content, row), ui.Window)
	d.Show()
	ui.cover(d.Dismiss, func(key fyne.KeyName) {
		if isEnter(key) {
			enter()
		} else if box.Scroll != nil {
			scrollByKey(box.Scroll, key)
		}
	})
	for range 2 { // wrapped text has its true height only once it has its width
		d.Resize(box.Size.Max(fyne.NewSize(dialogWidth, 0)).Min(ui.Window.Canvas().Size()))
	}
	if box.Field != nil {
		ui.Window.Canvas().Focus(box.Field)
		if !box.Field.MultiLine {
			box.Field.OnSubmitted = func(string) { enter() }
			box.Field.TypedShortcut(&fyne.ShortcutSelectAll{})
		}
	}
	return d
}

func scrollByKey(scroll *container.Scroll, key fyne.KeyName) {
	const line = 40
	page := scroll.Size().Height - line
	by := map[fyne.KeyName]float32{fyne.KeyDown: line, fyne.KeyUp: -line, fyne.KeyPageDown: page, fyne.KeyPageUp: -page}
	lowest := scroll.Content.Size().Height - scroll.Size().Height
	scroll.ScrollToOffset(fyne.NewPos(scroll.Offset.X, max(0, min(scroll.Offset.Y+by[key], lowest))))
}

// Confirm shows a message and the buttons that answer it.
func (ui *UI) Confirm(title, message string, buttons ...Button) Dialog {
	text := Padded(6, 6, NewText(message, TextStyle{}))
	return ui.Show(Box{Title: title, Content: text, Buttons: buttons})
}

// Alert shows a message that must be read, such as why something failed.
func (ui *UI) Alert(title, message string) {
	ui.Confirm(title, Sentence(message), Button{Label: "OK", Style: Primary})
}

// Sentence gives the text of an error a capital and a full stop. A first word that
// may be a file's name is left as it is.
func Sentence(text string) string {
	if word, _, _ := strings.Cut(text, " "); word != "" && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == "" {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	if text == "" || strings.ContainsAny(text[len(text)-1:], ".?!") {
		return text
	}
	return text + "."
}
