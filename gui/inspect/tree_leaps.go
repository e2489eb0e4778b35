package inspect

import (
	"backtrack/engine/board"
	"backtrack/engine/picture"
)

// drawLeaps draws an arrow for each backjump so far, past the nodes that it spared.
// The one that is under way is the strongest.
func (t *Tree) drawLeaps(s *picture.Scene, area picture.Rect) {
	now, radius := t.shown.now.Steps, nodeRadius*t.camera.nodeScale()
	for _, leap := range t.shown.leaps {
		from := t.camera.at(place(leap.From)).Add(radius, radius)
		to := t.camera.at(place(leap.To)).Add(radius+1, 0)
		if leap.From.Spared > now || from.Y < area.Y || to.Y > area.Bottom() {
			continue
		}
		width, c := float32(1), picture.Fade(s.Palette.Warn, 0.6)
		if leap.To.End == 0 || now <= leap.To.End {
			width, c = 2, s.Palette.Warn
		}
		// However long the leap, it bows by about a row.
		bow := min(0.7, 5*radius/from.Distance(to))
		board.Arrow(s, from, to, -bow, width, c)
	}
}
