package workspace

import (
	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/gui/kit"
)

const (
	margin     = 16
	leastBoard = 260
	leastSide  = 450
	usualSide  = 580 // the width up to which the side takes whatever the board leaves
	sideShare  = 1.3 // how much wider than the board the side may be beyond that
	lowPage    = 470 // the height below which the side leaves out what it can
)

// room is where the parts of a tab go.
type room struct{ board, pad, side picture.Rect }

// inner returns a page without its margins.
func inner(page picture.Rect) picture.Rect {
	if page.H < lowPage {
		return page.Inset(margin, 6)
	}
	return page.Inset(margin, 12)
}

// divide gives the board the largest square that it can have over a pad of some
// height, and the side the rest, up to about the board's own width.
func divide(page picture.Rect, padHeight float32) room {
	area := inner(page)
	area.X -= board.Margin / 2 // the board's labels make a margin of their own
	area.W += board.Margin / 2
	under := padHeight
	if padHeight > 0 {
		under += kit.Gap
	}
	size := min(area.H-under, area.W-margin-leastSide)
	side := min(area.W-margin-size, max(usualSide, size*sideShare))
	left := area.X + (area.W-size-margin-side)/2
	return room{
		board: picture.Rect{X: left, Y: area.Y, W: size, H: size},
		pad:   picture.Rect{X: left + board.Margin, Y: area.Y + size + kit.Gap, W: size - board.Margin, H: padHeight},
		side:  picture.Rect{X: left + size + margin, Y: area.Y, W: side, H: area.H},
	}
}

// split gives the side half of a page, or its usual width if that is more and the
// board can spare it. The board has all the rest.
func split(page picture.Rect) room {
	area := inner(page)
	side := max(area.W/2, min(usualSide, area.W-margin-leastBoard))
	left, right := area.CutLeft(area.W - side)
	left.W -= margin
	return room{board: left, side: right}
}

// zoom returns how much the counters and the sentence grow on a page, so that the
// back of a class can read them.
func zoom(page picture.Rect, presenting bool) float32 {
	switch {
	case page.H < lowPage:
		return 0.88
	case presenting:
		return min(max(page.H/480, 1), 1.6)
	default:
		return min(max(page.H/700, 1), 1.3)
	}
}
