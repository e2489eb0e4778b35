package inspect

import (
	"context"
	"maps"
	"time"

	"fyne.io/fyne/v2"

	"backtrack/engine/picture"
	"backtrack/engine/search"
	"backtrack/engine/tree"
	"backtrack/gui/kit"
	"backtrack/gui/watch"
)

const (
	// A tree starts out whole if it has at most one branch for this much width.
	widthPerBranch = 7
	// While a search plays, a reading of its tree is followed by a rest this many
	// times as long. If nobody could follow its steps, it rests at least busyRest.
	restFactor = 8
	busyRest   = 100 * time.Millisecond
	busySpeed  = 60
)

// Tree shows the tree of a run, as far as the furthest step that has been on show.
// It has no background, and reads the run only when it is drawn.
type Tree struct {
	kit.Pad
	// OnChange is called when its Buttons may have changed.
	OnChange func()

	ui  *kit.UI
	run *watch.Run
	job kit.Job
	treeState
	pointer *picture.Point
}

// treeState is what a Tree forgets with its run.
type treeState struct {
	reader   *tree.Reader // the job's, while there is one
	furthest search.State
	unfolded map[int64]bool
	folding  folding
	asked    request // of the latest reading
	edits    int

	shown   *reading
	camera  camera
	roaming bool           // the camera does not follow the search
	clicked *picture.Point // what is here stays here at the next reading
}

// A request identifies what a reading was made for.
type request struct {
	now, furthest, whole int64
	edits                int
}

// A reading is an arranged tree, and the step that was on show.
type reading struct {
	root *tree.Node
	path []*tree.Node
	now  search.State
	size picture.Point
	busy bool // the search was too fast to follow step by step
}

// NewTree returns the tree of a run.
func NewTree(ui *kit.UI, run *watch.Run) *Tree {
	t := &Tree{OnChange: func() {}, ui: ui, run: run}
	t.Init(ui, t, fyne.Size{}, t.draw)
	t.OnPress, t.OnRelease, t.OnDrag, t.OnScroll = t.pressed, t.released, t.dragged, t.scrolled
	run.Listen(t.runChanged)
	return t
}

func (t *Tree) runChanged() {
	if frame := t.run.Frame(); !t.run.Explored() {
		t.job.Cancel()
		t.treeState = treeState{}
		t.OnChange()
	} else if frame.Steps > t.furthest.Steps {
		t.furthest = frame.State
	}
	t.Refresh()
}

// read starts a reading, unless the last one is current or still under way.
func (t *Tree) read() {
	frame := t.run.Frame()
	wanted := request{frame.Steps, t.furthest.Steps, t.wholeLimit(), t.edits}
	if wanted == t.asked || wanted.furthest == 0 || t.job.Running() || !t.Visible() {
		return
	}
	t.asked = wanted
	view := tree.View{Record: frame.Record, Furthest: t.furthest, Now: frame.State, Whole: wanted.whole, Unfolded: maps.Clone(t.unfolded)}
	reader, subject, strategy := t.reader, t.run.Subject(), t.run.Strategy()
	busy := frame.Playing && frame.Speed() > busySpeed
	t.job.Start(t.ui, func(ctx context.Context, report kit.Report) func() {
		if reader == nil {
			reader = tree.NewReader(subject.Rules(strategy))
		}
		start := time.Now()
		root, err := reader.Read(ctx, view)
		if err != nil {
			return nil
		}
		width, rows := tree.Arrange(root, func(n *tree.Node) float32 { return nodeWidth(subject, n) })
		next := &reading{root, root.PathAt(view.Now.Steps), view.Now, picture.Pt(width, rowPitch*float32(rows)), busy}
		show := func() {
			t.reader = reader
			t.show(next)
		}
		if busy {
			report(show)
			select {
			case <-ctx.Done():
			case <-time.After(min(max(busyRest, restFactor*time.Since(start)), time.Second)):
			}
		}
		return show
	})
}

// show turns to a new reading, and keeps still the node that the eye is likely on.
func (t *Tree) show(next *reading) {
	defer t.Refresh()
	last, lastCamera := t.shown, t.camera
	if next == last {
		return
	}
	t.shown, t.camera.size = next, next.size
	if last != nil {
		t.holdStill(last, lastCamera)
	}
	if !t.roaming && t.clicked == nil && (last == nil || last.now.Steps != next.now.Steps) {
		t.camera.show(place(next.focus(last)))
	}
	t.clicked = nil
	t.OnChange()
}

func (t *Tree) holdStill(last *reading, lastCamera camera) {
	eye := lastCamera.at(place(last.tip()))
	if t.clicked != nil {
		eye = *t.clicked
	} else if !lastCamera.window.Contains(eye) || t.roaming || last.busy {
		eye = lastCamera.window.Center()
	}
	seen := map[int64]picture.Point{}
	last.root.Walk(func(n, _ *tree.Node) {
		if at := lastCamera.at(place(n)); n.Kind != tree.Fold && t.Bounds().Contains(at) {
			seen[n.Step] = at
		}
	})
	var nearest *tree.Node
	t.shown.root.Walk(func(n, _ *tree.Node) {
		if at, ok := seen[n.Step]; ok && n.Kind != tree.Fold && (nearest == nil || at.Distance(eye) < seen[nearest.Step].Distance(eye)) {
			nearest = n
		}
	})
	if nearest != nil {
		t.camera.pin(place(nearest), seen[nearest.Step])
	} else {
		t.camera.show(place(t.shown.tip()))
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
