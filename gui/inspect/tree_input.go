package inspect

import (
	"math"

	"fyne.io/fyne/v2/driver/desktop"

	"backtrack/engine/chart"
	"backtrack/engine/picture"
	"backtrack/engine/replay/tree"
	"backtrack/gui/kit"
)

func (t *Tree) scrolled(at picture.Point, up float32) {
	t.zoom(float32(math.Pow(zoomStep, float64(min(max(up/40, -1), 1)))), at)
}

func (t *Tree) dragged(at, by picture.Point) {
	if t.shown == nil {
		return
	}
	if t.steering {
		t.steer(at)
		return
	}
	before := t.camera.origin
	t.camera.pan(by.X, by.Y)
	t.stayNearNodes(0.3)
	t.roaming = t.roaming || t.camera.origin != before
	t.pointer = nil
	t.Refresh()
}

// pressed steers from the overview, or folds or unfolds a node at a right click.
func (t *Tree) pressed(press kit.Press) {
	t.steering = t.overview.Contains(press.At)
	if t.steering {
		t.steer(press.At)
	} else if n := t.nodeAt(press.At); n != nil && press.Secondary && n.Kind != tree.Cut {
		t.clicked = &press.At
		t.setUnfolded(n.Folded, n)
	}
}

// released unfolds a fold at a click, or goes to the step of any other node.
func (t *Tree) released(at picture.Point, dragged bool) {
	switch n := t.nodeAt(at); {
	case n == nil || dragged:
	case n.Kind == tree.Fold:
		t.clicked = &at
		t.setUnfolded(true, n)
	default:
		if n.Step != t.shown.now.Steps {
			t.clicked = &at
		}
		t.run.GoTo(n.Step)
	}
}

// nodeAt returns the node nearest to a point, if it is near enough, or else nil.
func (t *Tree) nodeAt(at picture.Point) (found *tree.Node) {
	if t.shown == nil || !t.camera.window.Inset(-treeMargin, -2).Contains(at) {
		return nil
	}
	scale := t.camera.nodeScale()
	nearest := float32(math.MaxFloat32)
	t.shown.root.Walk(func(n, _ *tree.Node) {
		center := t.camera.at(chart.Place(n))
		if d := center.Distance(at); d < nearest && d < 40*max(scale, 1) {
			halfWidth := max(chart.NodeWidth(t.run.Subject(), n)*scale/2, 5)
			reach := picture.Rect{X: center.X, Y: center.Y}.Inset(-halfWidth, -max(chart.RowPitch*scale/2, 5))
			if reach.Contains(at) {
				found, nearest = n, d
			}
		}
	})
	return found
}

// MouseIn implements desktop.Hoverable.
func (t *Tree) MouseIn(e *desktop.MouseEvent) { t.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (t *Tree) MouseMoved(e *desktop.MouseEvent) {
	t.pointer = new(picture.Pt(e.Position.X, e.Position.Y))
	t.Refresh()
}

// MouseOut implements desktop.Hoverable.
func (t *Tree) MouseOut() {
	t.pointer = nil
	t.Refresh()
}
