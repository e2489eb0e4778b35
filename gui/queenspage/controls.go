package queenspage

import (
	"fmt"

	"fyne.io/fyne/v2"

	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/queens"
	"backtrack/engine/words"
	"backtrack/gui/kit"
)

// zoomableFrom is the smallest board that has buttons for zooming.
const zoomableFrom = 20

// refreshControls brings the page's buttons and texts up to date.
func (p *Page) refreshControls() {
	for _, refresh := range p.controls {
		refresh()
	}
}

// newText returns a text that is asked for again by refreshControls.
func (p *Page) newText(style kit.TextStyle, text func() string) fyne.CanvasObject {
	label := kit.NewText(text(), style)
	p.controls = append(p.controls, func() { label.SetText(text()) })
	return label
}

// newButtons returns buttons that are asked for again by refreshControls.
func (p *Page) newButtons(align picture.Align, buttons func() []kit.Button) fyne.CanvasObject {
	row := kit.NewButtons(p.UI, align, buttons)
	p.controls = append(p.controls, row.Refresh)
	return row
}

// newPad returns the buttons under the board.
func (p *Page) newPad() fyne.CanvasObject {
	right := p.newButtons(picture.Right, func() []kit.Button {
		if p.count.job.Running() && !p.count.card.Visible() {
			return []kit.Button{{Label: fmt.Sprintf("Stop counting (%.0f%%)", p.count.done*100), Click: p.toggleCount}}
		}
		return p.zoomButtons()
	})
	return kit.Row(kit.Gap, right, p.newButtons(picture.Left, p.sizeButtons), right)
}

func (p *Page) sizeButtons() []kit.Button {
	n := p.puzzle().N
	return []kit.Button{
		{Label: "−", Click: kit.When(n > 1, func() { p.resize(n - 1) })},
		{Label: "N = " + words.Count(n), Click: p.askSize},
		{Label: "+", Click: kit.When(n < queens.MaxN, func() { p.resize(n + 1) })},
	}
}

func (p *Page) zoomButtons() []kit.Button {
	if p.puzzle().N < zoomableFrom && !p.zoomed() {
		return nil
	}
	return []kit.Button{
		{Label: "Zoom in", Click: func() { p.zoom(2) }},
		{Label: "Zoom out", Click: kit.When(p.zoomed(), func() { p.zoom(0.5) })},
		{Label: "Fit", Click: kit.When(p.zoomed(), func() { p.look(board.Camera{}) })},
	}
}

// newEditPanel returns the side panel of Edit.
func newEditPanel() fyne.CanvasObject {
	const help = "Click a square, or press Enter, to place or lift a queen that every solution must keep. " +
		"A digit puts the row's queen in that column and moves down."
	return kit.Column(0, nil, kit.NewCard(kit.Column(kit.Gap, nil,
		kit.NewText("Given queens", kit.TextStyle{Bold: true}), kit.NewText(help, kit.TextStyle{}))))
}
