package exercise

import (
	"backtrack/engine"
	"backtrack/engine/picture"
	"backtrack/engine/search"
)

// A node is a queen that was placed, or the root.
type node struct {
	label    string
	erased   bool
	children []*node
}

const rootLabel = "start"

func (e Exercise) tree() *node {
	path := []*node{{label: rootLabel}}
	for _, step := range e.steps {
		top := path[len(path)-1]
		switch step.Kind {
		case search.Place:
			child := &node{label: engine.Square{Row: step.Cell, Col: step.Value - 1}.String()}
			top.children = append(top.children, child)
			path = append(path, child)
		case search.Erase:
			top.erased = true
			path = path[:len(path)-1]
		}
	}
	return path[0]
}

func (n *node) leaves() int {
	leaves := 0
	for _, child := range n.children {
		leaves += child.leaves()
	}
	return max(leaves, 1)
}

// The measures of a tree, in points.
const (
	nodeWidth   = 42
	nodeHeight  = 22
	levelHeight = 58
)

// draw adds the subtree below the middle of a rectangle's top. Each leaf gets an
// equal share of the width.
func (n *node) draw(s *picture.Scene, r picture.Rect) {
	_, rest := r.CutTop(levelHeight)
	for _, child := range n.children {
		var own picture.Rect
		own, rest = rest.CutLeft(r.W * float32(child.leaves()) / float32(n.leaves()))
		s.Line(0.8, s.Palette.Muted, r.At(0.5, 0).Add(0, nodeHeight), own.At(0.5, 0))
		child.draw(s, own)
	}
	box := picture.Rect{X: r.Center().X - nodeWidth/2, Y: r.Y, W: nodeWidth, H: nodeHeight}
	pen := picture.Pen{Size: 11, Color: s.Palette.Ink, Align: picture.Center}
	if n.erased {
		s.Cross(picture.Around(box.At(1, 0.5).Add(8, 0), 7), 1.2, s.Palette.Bad)
	}
	s.Outline(box, 5, 0.8, s.Palette.Muted)
	s.Text(n.label, box.Center(), pen)
}
