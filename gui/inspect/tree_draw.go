package inspect

import (
	"backtrack/engine/chart"
	"backtrack/engine/picture"
	"backtrack/gui/kit"
)

const treeMargin = 6

func (t *Tree) draw(s *picture.Scene) {
	area, legend := s.Bounds.CutTop(s.Bounds.H - min(max(s.Bounds.H/9, 19), 30))
	t.chart(t.camera).DrawLegend(s, legend)
	view := t.aim(area)
	t.read()
	if t.shown == nil {
		const help = "Play or Step to grow the search tree. " +
			"Click a node to go there, click a triangle to unfold it, drag to pan and scroll to zoom."
		pen := picture.Pen{Size: kit.TextSize, Color: s.Palette.Muted, Align: picture.Center}
		s.Paragraph(help, area.Inset(max(area.W-420, 24)/2, 4), pen)
		return
	}
	t.drawOverview(s)
	t.chart(t.camera).Draw(s, view)
	if t.pointer != nil {
		if n := t.nodeAt(*t.pointer); n != nil {
			t.drawTip(s, n)
		}
	}
}

// aim fits the camera to an area, and returns what the overview leaves of it.
func (t *Tree) aim(area picture.Rect) picture.Rect {
	before := t.camera.window
	t.camera.usual = min(max(area.H/600, 1), 1.4)
	// A tall, narrow area has room too.
	t.camera.spread = max(1.15*chart.Magnification(area), min(min(area.W, area.H)/220, 1.9))
	look := func() {
		t.camera.window = area.Inset(treeMargin, 2)
		t.camera.window.W -= chart.CaptionWidth * t.camera.usual
	}
	t.overview = picture.Rect{}
	look()
	if area.W >= overviewFrom && !t.camera.showsAll() {
		t.overview, area = area.CutLeft(area.W * overviewShare)
		look()
	}
	t.camera.pan(0, 0)
	if t.camera.window != before && t.shown != nil && !t.roaming {
		t.centre(t.shown.tip())
	}
	return area
}

// chart returns the reading on show, if there is one, as a camera sees it.
func (t *Tree) chart(c camera) chart.Tree {
	drawing := chart.Tree{
		Subject: t.run.Subject(), Strategy: t.run.Strategy(), Origin: c.origin, Scale: c.scale(), Zoom: c.usual,
	}
	if r := t.shown; r != nil {
		drawing.Root, drawing.Path = r.root, r.path
		drawing.Leaps, drawing.Now = r.leaps, r.now
	}
	return drawing
}
