package lesson

import (
	"fyne.io/fyne/v2"

	"backtrack/engine"
	"backtrack/engine/picture"
	"backtrack/gui/kit"
	"backtrack/gui/lesson/course"
	"backtrack/gui/watch"
)

const (
	margin, gap   = 16, 10
	captionHeight = 60
	// lowStage is the height under which nothing goes above or below the reader.
	lowStage = 440
	// A panel has a column of its own from these shapes on. A presentation's larger
	// text needs the reader's full height sooner.
	wideStage, widePresentation = 2.0, 1.7
	// rival is how much of the board's area anything else may take.
	rival = 0.94
)

// arrange gives the board the largest square that leaves the rest enough room. The
// reader is on its left.
func (v *view) arrange(window picture.Rect) {
	v.zoom = min(max(min(window.W/1280, window.H/560), 1), 1.6)
	wide := float32(wideStage)
	if v.p.presenting() {
		wide = widePresentation
		v.zoom = max(min(window.W/920, window.H/460), 1)
	}
	switch area := window.Inset(margin, gap); {
	case !v.board.Visible():
		v.arrangeWithoutBoard(area)
	case area.H < lowStage || v.panel.Visible() && area.W >= area.H*wide:
		v.arrangeInColumns(area)
	case v.panel.Visible():
		v.arrangePanelUnderReader(area)
	default:
		v.arrangeNarrationUnderReader(area)
	}
}

// arrangeWithoutBoard places the options, or the race, which has boards of its own.
func (v *view) arrangeWithoutBoard(area picture.Rect) {
	v.placeReader(cutColumn(&area, area.W*0.35))
	kit.Place(v.options.content, area)
	kit.Place(v.panel, area)
}

// arrangeInColumns puts the board between the reader and all that explains it.
func (v *view) arrangeInColumns(area picture.Rect) {
	side := min(area.H, area.W*0.39)
	widest := side * side / area.H * rival
	rest := area.W - side - 2*gap
	reader := min(rest*0.48, widest)
	if !v.panel.Visible() {
		reader = min(rest*0.55, widest)
	}
	beside := min(rest-reader, widest*1.1) // the panel is not all of its column
	area = area.Inset((rest-reader-beside)/2, 0)
	v.placeReader(cutColumn(&area, reader))
	kit.Place(v.board, cutColumn(&area, side))
	takeTop(v.bar.content, kit.ButtonHeight, &area)
	takeTop(v.counters, v.countersHeight(), &area)
	if v.panel.Visible() {
		v.placeNarration(cutFoot(&area, v.narrationHeight()))
		kit.Place(v.panel, area)
	} else {
		area.H = min(area.H, v.narrationHeight()*1.1)
		v.placeNarration(area)
	}
}

// arrangePanelUnderReader gives a panel the reader's width, and the narration the board's.
// A bar that only edits the board stands over that.
func (v *view) arrangePanelUnderReader(area picture.Rect) {
	readerShare, height := float32(0.54), area.H-v.narrationHeight()-kit.Gap
	editable := v.bar.content.Visible() && len(v.p.page().Demos) == 1
	if editable {
		readerShare = 0.6
		height -= kit.ButtonHeight + kit.Gap
	}
	left := centreColumns(&area, min(height, area.W/2), area.H*readerShare)
	below := cutFoot(&left, left.H*(1-readerShare))
	v.placeReader(left)
	if editable {
		takeTop(v.bar.content, kit.ButtonHeight, &area)
	} else {
		takeTop(v.bar.content, kit.ButtonHeight, &below)
	}
	v.placeNarration(cutFoot(&area, v.narrationHeight()))
	kit.Place(v.board, area)
	if v.counters.Visible() {
		counters := cutColumn(&below, below.W*0.42)
		counters.H = v.countersHeight()
		kit.Place(v.counters, counters)
	}
	kit.Place(v.panel, below)
}

// arrangeNarrationUnderReader gives the board the whole height.
func (v *view) arrangeNarrationUnderReader(area picture.Rect) {
	height := area.H - v.narrationHeight() - kit.Gap
	if v.counters.Visible() {
		height -= v.countersHeight() + kit.Gap
	}
	left := centreColumns(&area, min(area.H, area.W*0.56), height)
	kit.Place(v.board, area)
	v.placeNarration(cutFoot(&left, v.narrationHeight()))
	if v.counters.Visible() {
		kit.Place(v.counters, cutFoot(&left, v.countersHeight()))
	}
	takeTop(v.bar.content, kit.ButtonHeight, &left)
	v.placeReader(left)
}

// centreColumns cuts an area down to a column for a board of some side, and returns a
// column on its left in which a card of some height stays smaller than that board.
func centreColumns(area *picture.Rect, side, height float32) picture.Rect {
	width := min(area.W-side-gap, side*side/height*rival)
	*area = area.Inset((area.W-side-gap-width)/2, 0)
	return cutColumn(area, width)
}

// placeReader also places the buttons that a presentation keeps of the transport.
func (v *view) placeReader(area picture.Rect) {
	if v.buttons.Visible() {
		least := v.buttons.MinSize()
		row := cutFoot(&area, least.Height)
		kit.Place(v.buttons, row.Inset(max(row.W-least.Width, 0)/2, 0))
	}
	kit.Place(v.reader.content, area)
}

// placeNarration places the narration and what stands in for it, of which one shows.
func (v *view) placeNarration(area picture.Rect) {
	for _, o := range []fyne.CanvasObject{v.narration, v.caption, v.pad.content} {
		kit.Place(o, area)
	}
}

func (v *view) countersHeight() float32 { return watch.CountersHeight * min(v.zoom, 1.3) }

// narrationHeight is greater where the masks in the narration are the page's point.
func (v *view) narrationHeight() float32 {
	const most = 1.6
	switch page := v.p.page(); {
	case page.Plain:
		return captionHeight * min(v.zoom, most)
	case page.Panel == course.Compare && page.Demos[len(page.Demos)-1].Strategy() == engine.Bitmask:
		return watch.NarrationHeight * min(v.zoom*1.15, most)
	default:
		return watch.NarrationHeight * min(v.zoom, most)
	}
}

// cutColumn takes a column and a gap from the left of an area.
func cutColumn(area *picture.Rect, width float32) picture.Rect {
	column, rest := area.CutLeft(width)
	_, *area = rest.CutLeft(gap)
	return column
}

// cutFoot takes a row and a gap from the foot of an area.
func cutFoot(area *picture.Rect, height float32) (row picture.Rect) {
	*area, row = area.CutTop(area.H - height)
	area.H -= kit.Gap
	return row
}

// takeTop gives an object, if it is visible, the top of an area.
func takeTop(o fyne.CanvasObject, height float32, area *picture.Rect) {
	if o.Visible() {
		kit.Place(o, picture.Rect{X: area.X, Y: area.Y, W: area.W, H: height})
		_, *area = area.CutTop(height + kit.Gap)
	}
}

func noSize() fyne.Size { return fyne.Size{} }
