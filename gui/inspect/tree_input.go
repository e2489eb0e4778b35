package inspect

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"fyne.io/fyne/v2/driver/desktop"

	"backtrack/engine/picture"
	"backtrack/engine/tree"
	"backtrack/gui/kit"
)

const (
	// Unfold shows a tree of up to wholeTree branches at once, and of a larger one
	// opens the largest foldsAtOnce folds.
	wholeTree   = 4000
	foldsAtOnce = 40
	zoomStep    = 1.4
)

// A folding is which trees start out whole.
type folding uint8

const (
	smallTrees folding = iota
	noTrees
	mostTrees
)

func (t *Tree) wholeLimit() int64 {
	return [...]int64{smallTrees: int64(t.Size().Width / widthPerBranch), noTrees: 0, mostTrees: wholeTree}[t.folding]
}

// Actions returns all that can be done to the tree without the mouse.
func (t *Tree) Actions() []kit.Action {
	return []kit.Action{
		{Label: "Unfold more", Do: t.Unfold},
		{Label: "Fold all", Do: t.Fold},
		{Label: "Fit the whole tree", Do: t.Fit},
		{Label: "Follow the search", Do: t.Follow},
		{Label: "Zoom in", Do: func() { t.zoom(zoomStep, t.camera.window.Center()) }},
		{Label: "Zoom out", Do: func() { t.zoom(1/zoomStep, t.camera.window.Center()) }},
	}
}

// Buttons returns the Actions under short names.
func (t *Tree) Buttons() (buttons []kit.Button) {
	for i, action := range t.Actions() {
		label := [...]string{"Unfold", "Fold", "Fit", "Follow", " + ", " − "}[i]
		buttons = append(buttons, link(label, kit.When(t.shown != nil, action.Do)))
	}
	return buttons
}

// Unfold shows more of the tree.
func (t *Tree) Unfold() {
	if t.shown == nil {
		return
	}
	maps.DeleteFunc(t.unfolded, func(_ int64, unfolded bool) bool { return !unfolded })
	var folded []*tree.Node
	t.shown.root.Walk(func(n, _ *tree.Node) {
		if n.Folded && n.Kind != tree.Fold {
			folded = append(folded, n)
		}
	})
	slices.SortStableFunc(folded, func(a, b *tree.Node) int { return cmp.Compare(b.Below.Branches(), a.Below.Branches()) })
	t.folding = mostTrees
	t.setUnfolded(true, folded[:min(len(folded), foldsAtOnce)]...)
}

// Fold leaves only the path unfolded.
func (t *Tree) Fold() {
	t.folding, t.unfolded = noTrees, nil
	t.setUnfolded(false)
}

func (t *Tree) setUnfolded(unfolded bool, nodes ...*tree.Node) {
	if t.unfolded == nil {
		t.unfolded = map[int64]bool{}
	}
	for _, n := range nodes {
		t.unfolded[n.Step] = unfolded
	}
	t.edits++
	t.Refresh()
}

// Fit zooms out until all of the tree is in view, however it grows.
func (t *Tree) Fit() {
	t.camera.zoom = math.SmallestNonzeroFloat32
	t.Refresh()
}

// Follow goes to the step on show, at the usual zoom, and stays with it.
func (t *Tree) Follow() {
	if t.roaming, t.camera.zoom = false, 0; t.shown != nil {
		t.camera.show(place(t.shown.tip()))
	}
	t.Refresh()
}

func (t *Tree) zoom(factor float32, at picture.Point) {
	if t.shown != nil {
		t.camera.zoomBy(factor, at)
		t.Refresh()
	}
}

func (t *Tree) scrolled(at picture.Point, up float32) {
	t.zoom(float32(math.Pow(zoomStep, float64(min(max(up/40, -1), 1)))), at)
}

func (t *Tree) dragged(_, by picture.Point) {
	before := t.camera.origin
	t.camera.pan(by.X, by.Y)
	t.roaming, t.pointer = t.roaming || t.camera.origin != before, nil
	t.Refresh()
}

// pressed folds or unfolds a node at a right click.
func (t *Tree) pressed(press kit.Press) {
	if n := t.nodeAt(press.At); n != nil && press.Secondary && n.Kind != tree.Cut {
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
	if t.shown == nil || at.X < t.camera.window.X-treeMargin {
		return nil
	}
	scale, nearest := t.camera.nodeScale(), float32(math.MaxFloat32)
	t.shown.root.Walk(func(n, _ *tree.Node) {
		center := t.camera.at(place(n))
		if d := center.Distance(at); d < nearest && d < 40*max(scale, 1) {
			reach := picture.Rect{X: center.X, Y: center.Y}.Inset(-max(nodeWidth(t.run.Subject(), n)*scale/2, 5), -max(rowPitch*scale/2, 5))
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
