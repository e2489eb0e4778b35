package inspect

import "backtrack/engine/picture"

// From overviewFrom wide, a tree that is seen in part gives a share of its width
// to an overview of the whole.
const overviewFrom, overviewShare = 900, 0.34

func (t *Tree) overviewCamera() camera {
	c := camera{window: t.overview.Inset(16, 10), size: t.camera.size, zoom: fitZoom, spread: 2}
	c.pan(0, 0)
	return c
}

// drawOverview draws all of the tree without its text, and frames the part in view.
func (t *Tree) drawOverview(s *picture.Scene) {
	if t.overview.W == 0 {
		return
	}
	p, c := s.Palette, t.overviewCamera()
	s.Fill(picture.Rect{X: t.overview.Right(), W: 1, H: t.overview.H}, picture.Fade(p.Border, 0.6))
	from := c.at(t.camera.under(t.camera.window.At(0, 0)))
	to := c.at(t.camera.under(t.camera.window.At(1, 1)))
	inView := picture.Rect{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y}
	seen := inView.Inset(-2, -2).Intersect(t.overview.Inset(6, 4))
	s.Round(seen, 4, picture.Fade(p.Accent, 0.08))
	s.Outline(seen, 4, 1, picture.Fade(p.Accent, 0.5))
	t.chart(c).DrawDots(s, t.overview)
}

// steer brings what is under a point of the overview to the middle of the view.
func (t *Tree) steer(at picture.Point) {
	t.camera.pin(t.overviewCamera().under(at), t.camera.window.Center())
	t.stayNearNodes(0)
	t.roaming = true
	t.Refresh()
}
