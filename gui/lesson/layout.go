package lesson

import (
	"fyne.io/fyne/v2"

	"backtrack/engine"
	"backtrack/engine/picture"
	"backtrack/gui/kit"
	"backtrack/gui/lesson/course"
)

const (
	margin, gap     = 20, 12
	barHeight       = 38
	countersHeight  = 52
	narrationHeight = 88
	captionHeight   = 60
)

// arrange puts the reader on the left, and gives the rest to the demo or the options.
func (v *view) arrange(window picture.Rect) {
	area, share := window.Inset(margin, gap), float32(0.35)
	v.zoom = min(max(min(window.W/1280, window.H/560), 1), 1.6)
	if v.p.presenting {
		v.zoom = max(min(window.W/920, window.H/460), 1)
		share = 0.38
		if panel := v.p.page().Panel; panel == course.Code || panel == course.Tree {
			share = 0.31 // these need the width to be read from afar
		}
	}
	reader, area := area.CutLeft(area.W * share)
	_, area = area.CutLeft(gap)
	if v.buttons.Visible() {
		least := v.buttons.MinSize()
		var row picture.Rect
		reader, row = reader.CutTop(reader.H - least.Height - kit.Gap)
		kit.Place(v.buttons, picture.Rect{
			X: row.Center().X - least.Width/2, Y: row.Y + kit.Gap, W: least.Width, H: least.Height,
		})
	}
	kit.Place(v.reader, reader)
	kit.Place(v.options, area.Inset(kit.Gap/2, 0))
	if !v.board.Visible() {
		kit.Place(v.panel, area)
		return
	}
	stage, below := area.CutTop(area.H - v.belowHeight())
	stage.H -= kit.Gap
	kit.Place(v.pad, below)
	kit.Place(v.caption, below)
	if !v.panel.Visible() && v.counters.Visible() {
		width := min(116*v.zoom*float32(len(v.p.page().Counters)), below.W*0.36)
		kit.Place(v.counters, picture.Rect{X: below.Right() - width, Y: below.Y, W: width, H: below.H})
		below.W -= width + kit.Gap
	}
	kit.Place(v.narration, below)
	v.arrangeStage(stage)
}

// belowHeight returns the height of what is under the board. Where the masks in the
// narration are the page's point, that is as tall as it grows.
func (v *view) belowHeight() float32 {
	const most = 1.6
	switch page := v.p.page(); {
	case page.Plain:
		return captionHeight * min(v.zoom, most)
	case page.Panel == course.Compare && page.Demos[len(page.Demos)-1].Strategy() == engine.Bitmask:
		return narrationHeight * min(v.zoom*1.35, most)
	default:
		return narrationHeight * min(v.zoom, most)
	}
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
		stage, side = stage.CutLeft(min(stage.H, v.boardWidth(stage.W)) + gap)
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
func (v *view) boardWidth(width float32) float32 {
	switch page := v.p.page(); {
	case page.Panel == course.Code:
		return width * 0.27
	case page.Panel == course.Tree && v.p.outgrown():
		return width * 0.46
	case page.Panel == course.Tree:
		return max(width*0.33, min(width-510, width*0.4))
	default:
		return width * 0.52
	}
}
