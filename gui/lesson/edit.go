package lesson

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"backtrack/gui/kit"
	"backtrack/gui/lesson/demo"
)

// edit asks for the reader's own puzzle, and says what is wrong with it as they type.
func (p *Page) edit() {
	p.run.Pause()
	input := p.demo().Input
	help, problem := widget.NewLabel(strings.TrimSpace(input.Help)), widget.NewLabel("")
	help.Wrapping, problem.Wrapping, problem.Importance = fyne.TextWrapWord, fyne.TextWrapWord, widget.DangerImportance
	entry := kit.NewEntry(p.ui, "")
	entry.MultiLine, entry.TextStyle.Monospace = true, true
	entry.SetText(strings.TrimSpace(input.Text))

	d := dialog.NewCustomWithoutButtons("Edit the input", kit.Column(0, entry, help, entry, problem), p.ui.Window)
	use := &widget.Button{Text: "Use it", Importance: widget.HighImportance, OnTapped: func() {
		d.Hide()
		p.setInput(entry.Text)
	}}
	d.SetButtons([]fyne.CanvasObject{widget.NewButton("Cancel", d.Hide), use})
	entry.OnChanged = func(text string) {
		if _, err := demo.Read(input.Kind, text, demo.NoBug); err != nil {
			problem.SetText("Cannot use this: " + err.Error() + ".")
			use.Disable()
		} else {
			problem.SetText("")
			use.Enable()
		}
	}
	p.ui.Open(d)
	d.Resize(fyne.NewSize(620, 480))
	p.ui.Window.Canvas().Focus(entry)
}

// setInput makes a text the page's puzzle. With none, the example comes back.
func (p *Page) setInput(text string) {
	id := p.page().ID
	if p.progress.Inputs == nil {
		p.progress.Inputs = map[string]string{}
	}
	p.progress.Page, p.progress.Inputs[id] = id, text
	if text == "" || strings.TrimSpace(text) == strings.TrimSpace(p.course.Puzzles[p.demo().Puzzle].Text) {
		delete(p.progress.Inputs, id)
	}
	p.changed()
	p.load()
}
