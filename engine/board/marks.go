package board

import (
	"image/color"

	"backtrack/engine/picture"
	"backtrack/engine/search"
)

// Ring marks a square with a border.
func Ring(s *picture.Scene, r picture.Rect, c color.NRGBA) {
	s.Outline(r, r.W/12, min(max(r.W/20, 1.5), 4), c)
}

// Wall marks a square as a dead end: solid, crossed, and with a ripple that
// spreads as the step's motion runs out.
func Wall(s *picture.Scene, r picture.Rect, motion float32) {
	if motion > 0 {
		spread := -r.W * 0.35 * (1 - motion)
		s.Outline(r.Inset(spread, spread), r.W/6, r.W/12, picture.Fade(s.Palette.Bad, motion))
	}
	s.Round(r, r.W/12, s.Palette.Bad)
	s.Cross(picture.Around(r.Center(), r.H*0.36), max(r.H/14, 1), s.Palette.OnAccent)
}

// Strike draws the slash through a rejected candidate.
func Strike(s *picture.Scene, r picture.Rect) {
	s.Line(max(r.W/26, 1), s.Palette.Bad, r.At(0.26, 0.76), r.At(0.74, 0.24))
}

// Flag marks a square as at fault by shape, with a corner turned down.
func Flag(s *picture.Scene, r picture.Rect) {
	s.Polygon(s.Palette.Bad, []picture.Point{r.At(0.68, 0), r.At(1, 0), r.At(1, 0.32)})
}

// Arriving returns the size and opacity of a value that is being placed.
func Arriving(motion float32) (size, opacity float32) { return 1 + 0.6*motion*motion, 1 - 0.8*motion }

// Leaving returns the size and opacity of a value that is being erased. A trace
// of it stays, so that a paused board still shows what went.
func Leaving(motion float32) (size, opacity float32) { return 0.7 + 0.3*motion, 0.3 + 0.7*motion }

// StepColors returns the ring and the fill of the cell that a step is about.
func StepColors(p *picture.Palette, kind search.Kind) (ring, fill color.NRGBA) {
	switch kind {
	case search.Place:
		return p.Accent, p.AccentSoft
	case search.Force, search.Solved:
		return p.Good, p.GoodSoft
	case search.DeadEnd, search.Erase, search.Fail, search.Exhausted:
		return p.Bad, p.BadSoft
	default:
		return p.Warn, p.WarnSoft
	}
}
