package inspect

import (
	"cmp"
	"maps"
	"slices"

	"backtrack/engine/picture"
	"backtrack/engine/replay/tree"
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
	slices.SortStableFunc(folded, func(a, b *tree.Node) int {
		return cmp.Compare(b.Below.Branches(), a.Below.Branches())
	})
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
	if t.job.Running() {
		t.wake()
	}
	t.Refresh()
}

// Fit zooms out until all of the tree is in view, however it grows.
func (t *Tree) Fit() {
	t.camera.zoom = fitZoom
	t.Refresh()
}

// Follow goes to the step on show, at the usual zoom, and stays with it.
func (t *Tree) Follow() {
	t.roaming, t.camera.zoom = false, 0
	if t.shown != nil {
		t.centre(t.shown.tip())
	}
	t.Refresh()
}

func (t *Tree) zoom(factor float32, at picture.Point) {
	if t.shown != nil {
		t.camera.zoomBy(factor, at)
		t.stayNearNodes(0.4)
		t.Refresh()
	}
}
