package chart

import (
	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/replay/tree"
)

// drawLeaps draws an arrow for each backjump so far, past the nodes that it spared.
// The one that is under way is the strongest.
func (t Tree) drawLeaps(s *picture.Scene, area picture.Rect) {
	now, radius := t.Now.Steps, nodeRadius*t.nodeScale()
	for _, leap := range t.Leaps {
		from := t.at(Place(leap.From)).Add(radius, radius)
		to := t.at(Place(leap.To)).Add(radius+1, 0)
		if leap.From.Spared > now || from.Y < area.Y || to.Y > area.Bottom() {
			continue
		}
		width, c := float32(1), picture.Fade(s.Palette.Warn, 0.6)
		if t.underWay(leap) {
			width, c = 2, s.Palette.Warn
		}
		// However long the leap, it bows by about a row.
		bow := min(0.7, 5*radius/from.Distance(to))
		board.Arrow(s, from, to, -bow, width, c)
	}
}

// leapReach returns how far right the arrow of a jump that is under way comes in a row, or 0.
func (t Tree) leapReach(depth int) float32 {
	for _, leap := range t.Leaps {
		if t.underWay(leap) && leap.To.Depth <= depth && depth <= leap.From.Depth {
			return t.at(Place(leap.From)).X + 3*nodeRadius*t.nodeScale()
		}
	}
	return 0
}

func (t Tree) underWay(leap tree.Leap) bool {
	now := t.Now.Steps
	return leap.From.Spared <= now && (leap.To.End == 0 || now <= leap.To.End)
}
