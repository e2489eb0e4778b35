package lesson

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"backtrack/gui/kit"
	"backtrack/gui/lesson/demo"
)

// edit asks for the reader's own puzzle, and says what is wrong with it as they type.
func (p *Page) edit() {
	p.run.Pause()
	input := p.demo().Input
	help := &widget.Label{Text: strings.TrimSpace(input.Help), Wrapping: fyne.TextWrapWord}
	entry := kit.NewEntry(p.ui, "")
	entry.MultiLine, entry.TextStyle.Monospace = true, true
	entry.SetText(strings.TrimSpace(input.Text))
	problem, ready := entry.Checked(func(text string) error {
		if _, err := demo.Read(input.Kind, text, demo.NoBug); err != nil {
			return fmt.Errorf("cannot use this: %w", err)
		}
		return nil
	})
	p.ui.Show(kit.Box{
		Title: "Edit the input", Content: kit.Column(0, entry, help, entry, problem), Size: fyne.NewSize(620, 480),
		Field: entry, Ready: ready,
		Buttons: []kit.Button{
			kit.Cancel(),
			{Label: "Use it", Style: kit.Primary, Click: func() { p.setInput(entry.Text) }},
		},
	})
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
