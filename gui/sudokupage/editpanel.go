package sudokupage

import (
	"fyne.io/fyne/v2"

	"backtrack/gui/kit"
)

// newEditPanel returns the side of the window in Edit.
func newEditPanel(p *Page) *fyne.Container {
	section := func(heading, text string, controls ...fyne.CanvasObject) fyne.CanvasObject {
		parts := []fyne.CanvasObject{
			kit.NewText(heading, kit.TextStyle{Bold: true}), kit.NewText(text, kit.TextStyle{Tone: kit.Muted}),
		}
		return kit.NewCard(kit.Column(kit.Gap, nil, append(parts, controls...)...))
	}
	help := "Another size starts an empty grid."
	if !p.Document().Kind.HasCages() {
		help = "Type givens straight through, with 0 for an empty cell. " + help
	}
	return kit.Column(kit.Gap, nil,
		section("Grid", help, kit.NewSegments(p.UI, p.sizes)),
		section("New puzzle", "Each has exactly one solution. Undo brings this board back.",
			kit.NewFlow(p.UI, p.levelButtons)))
}

func (p *Page) sizes() kit.Choice {
	actions := p.sizeActions()
	choice := kit.Choice{Choose: func(i int) { actions[i].Do() }}
	for i, action := range actions {
		choice.Labels = append(choice.Labels, action.Label)
		if action.Checked {
			choice.Chosen = i
		}
	}
	return choice
}
