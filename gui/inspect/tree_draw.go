package inspect

import (
	"cmp"

	"backtrack/engine/picture"
	"backtrack/engine/replay/tree"
	"backtrack/engine/search"
	"backtrack/gui/kit"
)

const treeMargin = 6

func (t *Tree) draw(s *picture.Scene) {
	area, legend := s.Bounds.CutTop(s.Bounds.H - min(max(s.Bounds.H/9, 19), 30))
	t.drawLegend(s, legend)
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
	nodes, _ := view.CutLeft(view.W - captionWidth*t.camera.usual)
	marks := t.marks(t.camera, nodes)
	s.Within(nodes, func() {
		drawNodes(s, marks)
		t.drawLeaps(s, view)
	})
	s.Within(view, func() { t.drawCaptions(s, marks, nodes) })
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
	t.camera.spread = max(1.15*magnification(area), min(min(area.W, area.H)/220, 1.9))
	look := func() {
		t.camera.window = area.Inset(treeMargin, 2)
		t.camera.window.W -= captionWidth * t.camera.usual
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

// marks returns the nodes that a camera puts in or near an area, and those whose
// branches cross it. Each row's are in order from the left.
func (t *Tree) marks(c camera, area picture.Rect) (marks []mark) {
	near := area.Inset(-60*c.nodeScale(), -rowPitch*c.scale().Y)
	specks := c.scale().X < speckScale
	t.shown.root.Walk(func(n, parent *tree.Node) {
		if specks && n.Kind == tree.Cut {
			return
		}
		m := t.mark(c, n, cmp.Or(parent, n))
		if m.at.Y >= near.Y && m.at.Y <= near.Bottom() &&
			max(m.at.X, m.from.X) >= near.X && min(m.at.X, m.from.X) <= near.Right() {
			m.label = nodeLabel(t.run.Subject(), n)
			m.paint = paintOf(t.run.Subject(), n)
			marks = append(marks, m)
		}
	})
	return marks
}

func (t *Tree) mark(c camera, n, parent *tree.Node) mark {
	now, path := t.shown.now, t.shown.path
	m := mark{Node: n, at: c.at(place(n)), from: c.at(place(parent)), outcome: n.Outcome, later: n.Step > now.Steps}
	m.scale = c.nodeScale()
	m.across = c.scale().X
	m.down = c.scale().Y
	m.lit = n.Depth < len(path) && path[n.Depth] == n
	m.spared = n.Spared != 0 && n.Spared <= now.Steps
	m.current = n == t.shown.tip()
	switch {
	case m.current && (now.Last.Kind.Stuck() || now.Last.Kind == search.Exhausted && now.Solutions == 0):
		m.outcome = tree.DeadEnd
	case m.lit && now.Last.Kind != search.Solved:
		m.outcome = tree.Undecided // it is yet to be found
	}
	return m
}

// drawNodes draws the branches and then the nodes, with the path's in front.
func drawNodes(s *picture.Scene, marks []mark) {
	drawBranches(s, marks)
	for _, lit := range [...]bool{false, true} {
		for _, m := range marks {
			if m.lit == lit {
				m.draw(s)
			}
		}
	}
}
