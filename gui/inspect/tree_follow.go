package inspect

import (
	"backtrack/engine/chart"
	"backtrack/engine/picture"
	"backtrack/engine/replay/tree"
	"backtrack/engine/search"
)

// centre moves as little as brings a node well into view, with more room above it.
// What is in the rows round it goes near the middle, and of that the path comes first.
func (t *Tree) centre(n *tree.Node) {
	c, window := &t.camera, t.camera.window
	across := func(x, margin float32) {
		c.keep(picture.Pt(x, chart.Place(n).Y), window.At(margin, 0), window.At(1-margin, 1))
	}
	c.keep(chart.Place(n), window.At(0, 0.4), window.At(1, 0.72))
	left, right := t.span(n.X, 0.9*window.W/c.scale().X)
	across((left+right)/2, 0.44)
	for _, on := range t.shown.path {
		if t.camera.hasRow(on) && max(on.X-n.X, n.X-on.X)*c.scale().X < 0.8*window.W {
			across(on.X, 0.04)
		}
	}
	across(n.X, 0.1)
}

// span returns how far the rows in view extend to either side, counting only the
// nodes within reach of a place.
func (t *Tree) span(x, reach float32) (left, right float32) {
	left, right = t.camera.size.X, 0
	t.shown.root.Walk(func(n, _ *tree.Node) {
		if t.camera.hasRow(n) && max(n.X-x, x-n.X) <= reach {
			left, right = min(left, n.X), max(right, n.X)
		}
	})
	return left, right
}

// stayNearNodes moves sideways until the middle of the view is among the nodes of its
// rows, or within a share of its width of them. Most of a slanting tree's box is blank.
func (t *Tree) stayNearNodes(share float32) {
	c := &t.camera
	left, right := t.span(0, c.size.X)
	middle := c.under(c.window.Center())
	slack := share * c.window.W / c.scale().X
	c.pan((middle.X-min(max(middle.X, left-slack), right+slack))*c.scale().X, 0)
}

// holdStill moves the camera so that the node nearest the eye is where it was.
func (t *Tree) holdStill(last *reading, lastCamera camera) {
	eye := lastCamera.at(chart.Place(last.tip()))
	if t.clicked != nil {
		eye = *t.clicked
	} else if !lastCamera.window.Contains(eye) || t.roaming || last.busy {
		eye = lastCamera.window.Center()
	}
	seen := map[int64]picture.Point{}
	last.root.Walk(func(n, _ *tree.Node) {
		if at := lastCamera.at(chart.Place(n)); n.Kind != tree.Fold && t.Bounds().Contains(at) {
			seen[n.Step] = at
		}
	})
	var nearest *tree.Node
	t.shown.root.Walk(func(n, _ *tree.Node) {
		at, ok := seen[n.Step]
		if ok && n.Kind != tree.Fold && (nearest == nil || at.Distance(eye) < seen[nearest.Step].Distance(eye)) {
			nearest = n
		}
	})
	switch {
	case nearest != nil:
		t.camera.pin(chart.Place(nearest), seen[nearest.Step])
	case t.roaming:
		t.stayNearNodes(0)
	default:
		t.centre(t.shown.tip())
	}
}

// focus returns the node to follow. The tip of a busy search is a blur, so that is
// followed where its path parts from the last reading's.
func (r *reading) focus(last *reading) *tree.Node {
	if r.busy && last != nil {
		return r.path[search.SharedDepth(last.now.Path, r.now.Path)]
	}
	return r.tip()
}

// tip returns the node that the step on show is about.
func (r *reading) tip() *tree.Node { return r.path[len(r.path)-1] }
