package queenspage

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"backtrack/engine/picture"
	"backtrack/gui/kit"
)

const gameRules = "Place a queen in every row so that no two share a column or a diagonal. " +
	"Click a square, or use the arrows and Enter. Crosses mark the squares under attack."

// newGamePanel returns the side panel of Try it yourself.
func (p *Page) newGamePanel() fyne.CanvasObject {
	progress := p.newText(kit.TextStyle{Bold: true, Size: theme.SizeNameSubHeadingText}, p.progress)
	advice := p.newText(kit.TextStyle{}, func() string {
		if p.won() {
			return "Every row, column and diagonal holds one queen at most. Start over to find another way."
		}
		return cmp.Or(p.game.advice.text, gameRules)
	})
	buttons := p.newButtons(picture.Left, func() []kit.Button {
		return []kit.Button{
			{Label: "Hint", Click: kit.When(!p.won(), p.hint)},
			{Label: "Check", Click: kit.When(!p.won(), p.check)},
			{Label: "Undo", Click: p.Undo},
			{Label: "Start over", Click: kit.When(p.Document().Played(), p.startOver)},
		}
	})
	return kit.Column(kit.Gap, nil, progress, buttons, kit.NewCard(advice), p.newButtons(picture.Left, p.zoomButtons))
}

// gameActions returns the game's part of the Board menu.
func (p *Page) gameActions() []kit.Action {
	return []kit.Action{
		{Label: "Hint", Shortcut: kit.Ctrl(fyne.KeyI), Do: p.hint},
		{Label: "Check", Shortcut: kit.Ctrl(fyne.KeyK), Do: p.check},
		{Label: "Start over", Do: p.startOver},
	}
}
