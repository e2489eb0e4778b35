package lesson

import (
	"fyne.io/fyne/v2"

	"backtrack/engine/picture"
	"backtrack/gui/kit"
	"backtrack/gui/lesson/course"
)

const (
	margin, gap     = 20, 12
	barHeight       = 38
	countersHeight  = 52
	narrationHeight = 88
)

// arrange puts the reader on the left, and gives the rest to the demo or the options.
func (v *view) arrange(window picture.Rect) {
	area, share := window.Inset(margin, gap), float32(0.35)
	v.zoom = min(max(min(window.W/1280, window.H/560), 1), 1.6)
	if v.p.presenting {
		v.zoom, share = max(min(window.W/920, window.H/460), 1), 0.38
		if panel := v.p.page().Panel; panel == course.Code || panel == course.Tree {
			share = 0.31 // these need the width to be read from afar
		}
	}
	reader, area := area.CutLeft(area.W * share)
	_, area = area.CutLeft(gap)
	if least := v.buttons.MinSize(); v.buttons.Visible() {
		var row picture.Rect
		reader, row = reader.CutTop(reader.H - least.Height - kit.Gap)
		kit.Place(v.buttons, picture.Rect{X: row.Center().X - least.Width/2, Y: row.Y + kit.Gap, W: least.Width, H: least.Height})
	}
	kit.Place(v.reader, reader)
	kit.Place(v.options, area.Inset(kit.Gap/2, 0))
	if !v.board.Visible() {
		kit.Place(v.panel, area)
		return
	}
	stage, below := area.CutTop(area.H - narrationHeight*min(v.zoom, 1.6))
	stage.H -= kit.Gap
	kit.Place(v.pad, below)
	if !v.panel.Visible() && v.counters.Visible() {
		width := min(116*v.zoom*float32(len(v.p.page().Counters)), below.W*0.36)
		kit.Place(v.counters, picture.Rect{X: below.Right() - width, Y: below.Y, W: width, H: below.H})
		below.W -= width + kit.Gap
	}
	kit.Place(v.narration, below)
	v.arrangeStage(stage)
}

// arrangeStage places the board, its panel and the bar. A bar that changes the demo
// spans them both, and one that only edits the board stands over that.
func (v *view) arrangeStage(stage picture.Rect) {
	page := v.p.page()
	takeTop := func(o fyne.CanvasObject, height float32, from *picture.Rect) {
		if o.Visible() {
			kit.Place(o, picture.Rect{X: from.X, Y: from.Y, W: from.W, H: height})
			_, *from = from.CutTop(height + kit.Gap)
		}
	}
	if len(page.Demos) > 1 {
		takeTop(v.bar, barHeight, &stage)
	}
	if v.panel.Visible() {
		var side picture.Rect
		stage, side = stage.CutLeft(min(stage.H, boardWidth(page.Panel, stage.W)) + gap)
		stage.W -= gap
		takeTop(v.counters, countersHeight*min(v.zoom, 1.3), &side)
		kit.Place(v.panel, side)
	}
	if len(page.Demos) == 1 {
		takeTop(v.bar, barHeight, &stage)
	}
	kit.Place(v.board, stage)
}

// boardWidth returns how much of a width a board may take beside a panel.
func boardWidth(panel course.Panel, width float32) float32 {
	switch panel {
	case course.Code:
		return width * 0.27
	case course.Tree:
		return max(width*0.33, min(width-510, width*0.4))
	default:
		return width * 0.52
	}
}
