package lesson

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"backtrack/engine/picture"
	"backtrack/gui/kit"
)

// A bar holds what changes the page's demo: a switch, a choice, a way to edit it,
// or a program to run on it.
type bar struct {
	p       *Page
	content *fyne.Container

	bug                     *kit.Check
	bugPatch, demos, inputs fyne.CanvasObject
}

func newBar(p *Page) *bar {
	b := &bar{p: p, bug: kit.NewCheck("", false, func(bool) { p.switchDemo() })}
	patch := kit.Tinted(func(palette *picture.Palette) color.NRGBA {
		if b.bug.Checked {
			return palette.BadSoft
		}
		return palette.Card
	}, kit.Padded(kit.Gap, 0, b.bug))
	b.bugPatch = container.NewStack(kit.NewCard(container.NewStack()), kit.Padded(1, 1, patch))
	b.demos = kit.NewSegments(p.ui, func() kit.Choice {
		choice := kit.Choice{Chosen: p.variant, Choose: p.showDemo}
		for _, d := range p.page().Demos {
			choice.Labels = append(choice.Labels, d.Label)
		}
		return choice
	})
	b.inputs = kit.NewButtons(p.ui, picture.Left, func() []kit.Button {
		if p.page().Starter {
			var buttons []kit.Button
			for _, action := range p.starterActions() {
				buttons = append(buttons, kit.Button{Label: action.Label, Click: action.Do})
			}
			return buttons
		}
		buttons := []kit.Button{{Label: "Edit the input…", Click: p.edit}}
		if p.progress.Inputs[p.page().ID] != "" {
			buttons = append(buttons, kit.Button{Label: "Restore", Style: kit.Flat, Click: func() { p.setInput("") }})
		}
		return buttons
	})
	b.content = container.NewStack(b.bugPatch, b.demos, b.inputs)
	return b
}

// update follows a change of the page or of its demo.
func (b *bar) update() {
	page, d := b.p.page(), b.p.demo()
	kit.SetVisible(b.content, page.Starter || len(page.Demos) > 1 || d != nil && d.Input.Help != "")
	kit.SetVisible(b.bugPatch, page.Switch != "")
	kit.SetVisible(b.demos, page.Switch == "" && len(page.Demos) > 1)
	kit.SetVisible(b.inputs, len(page.Demos) == 1)
	b.bug.Text = page.Switch
	b.bug.Follow(b.p.variant == 1)
	b.content.Refresh()
}
