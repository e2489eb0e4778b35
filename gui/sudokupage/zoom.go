package sudokupage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/sudoku"
	"backtrack/gui/kit"
)

// How much a key and a notch of the wheel magnify.
const (
	zoomStep  = 1.4
	wheelStep = 1.12
)

func (p *Page) zoomable() bool { return p.puzzle().Size > sudoku.Classic }

func (p *Page) setZoom(zoom board.Zoom) {
	if zoom != p.zoom && p.zoomable() {
		p.zoom = zoom
		p.board.Refresh()
		p.OnChange()
	}
}

// reveal scrolls a zoomed grid to a cell.
func (p *Page) reveal(cell int) { p.setZoom(p.zoom.Showing(cell, p.Document().Side())) }

func (p *Page) zoomBy(factor float32) {
	p.setZoom(p.zoom.By(factor, p.window(), p.window().Center()))
	p.reveal(p.cursor)
}

func (p *Page) zoomIn()  { p.zoomBy(zoomStep) }
func (p *Page) zoomOut() { p.zoomBy(1 / zoomStep) }

func (p *Page) scroll(at picture.Point, up float32) {
	switch {
	case up > 0:
		p.setZoom(p.zoom.By(wheelStep, p.window(), at))
	case up < 0:
		p.setZoom(p.zoom.By(1/wheelStep, p.window(), at))
	}
}

func (p *Page) zoomButtons() []kit.Button {
	if !p.zoomable() {
		return nil
	}
	return []kit.Button{
		{Label: "Zoom out", Icon: theme.ZoomOutIcon(), Style: kit.Flat, Click: p.zoomOut},
		{Label: "Zoom in", Icon: theme.ZoomInIcon(), Style: kit.Flat, Click: p.zoomIn},
	}
}

func (p *Page) zoomActions() []kit.Action {
	return []kit.Action{
		{Label: "Zoom in", Do: kit.When(p.zoomable(), p.zoomIn)},
		{Label: "Zoom out", Do: kit.When(p.zoomable(), p.zoomOut)},
		{Label: "Whole grid", Key: fyne.KeyY, Do: kit.When(p.zoomable(), func() { p.setZoom(board.Zoom{}) })},
	}
}
