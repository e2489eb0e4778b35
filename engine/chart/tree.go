// Package chart draws what the inspectors show of a search: its tree, its heat and
// a race. The window and the exports both draw through it.
package chart

import (
	"cmp"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/replay/tree"
	"backtrack/engine/search"
)

// footRows is the room under the deepest row.
const footRows = 0.6

// A Tree is an arranged tree at one step, and where it lies in a scene. Only its
// legend can be drawn without a Root.
type Tree struct {
	Subject  board.Subject
	Strategy engine.Strategy
	Root     *tree.Node
	Path     []*tree.Node // the nodes that stand at Now
	Leaps    []tree.Leap
	Now      search.State
	SoFar    bool // nodes that come after Now are left out, and not faded

	Origin picture.Point // where its top left corner is
	Scale  picture.Point // across and down
	Zoom   float32       // of the captions
}

// Arrange lays out a subject's tree, and returns its size at scale 1.
func Arrange(subject board.Subject, root *tree.Node) picture.Point {
	width, rows := tree.Arrange(root, func(n *tree.Node) float32 { return NodeWidth(subject, n) })
	return picture.Pt(width, RowPitch*(float32(rows)+footRows))
}

// NodeScale returns the scale of things that must keep their shape. Where rows are
// squeezed, nodes take the gaps between them to stay legible.
func NodeScale(scale picture.Point) float32 {
	return min(scale.X, max(scale.Y, min(scale.Y*RowPitch/(2*nodeRadius), legibleScale*0.9)))
}

func (t Tree) nodeScale() float32 { return NodeScale(t.Scale) }

func (t Tree) at(p picture.Point) picture.Point { return t.Origin.Add(p.X*t.Scale.X, p.Y*t.Scale.Y) }

// Draw draws the part of the tree that lies in an area, with captions at the right.
func (t Tree) Draw(s *picture.Scene, area picture.Rect) {
	nodes, _ := area.CutLeft(area.W - CaptionWidth*t.Zoom)
	marks := t.marks(nodes)
	s.Within(nodes, func() {
		drawNodes(s, marks)
		t.drawLeaps(s, area)
	})
	s.Within(area, func() { t.drawCaptions(s, marks, nodes) })
}

// DrawDots draws the tree without its text.
func (t Tree) DrawDots(s *picture.Scene, area picture.Rect) {
	marks := t.marks(area)
	for i := range marks {
		marks[i].scale = min(marks[i].scale, DotScale*0.9)
		marks[i].across = min(marks[i].across, DotScale)
	}
	s.Within(area, func() { drawNodes(s, marks) })
}

// marks returns the nodes that lie in or near an area, and those whose
// branches cross it. Each row's are in order from the left.
func (t Tree) marks(area picture.Rect) (marks []mark) {
	near := area.Inset(-60*t.nodeScale(), -RowPitch*t.Scale.Y)
	specks := t.Scale.X < speckScale
	t.Root.Walk(func(n, parent *tree.Node) {
		if specks && n.Kind == tree.Cut || t.SoFar && n.Step > t.Now.Steps {
			return
		}
		m := t.mark(n, cmp.Or(parent, n))
		if m.at.Y >= near.Y && m.at.Y <= near.Bottom() &&
			max(m.at.X, m.from.X) >= near.X && min(m.at.X, m.from.X) <= near.Right() {
			m.label = NodeLabel(t.Subject, n)
			m.paint = paintOf(t.Subject, n)
			marks = append(marks, m)
		}
	})
	return marks
}

func (t Tree) mark(n, parent *tree.Node) mark {
	now, path := t.Now, t.Path
	m := mark{Node: n, at: t.at(Place(n)), from: t.at(Place(parent)), outcome: n.Outcome, later: n.Step > now.Steps}
	m.scale = t.nodeScale()
	m.across = t.Scale.X
	m.down = t.Scale.Y
	m.lit = n.Depth < len(path) && path[n.Depth] == n
	m.spared = n.Spared != 0 && n.Spared <= now.Steps
	m.current = n == path[len(path)-1]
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
