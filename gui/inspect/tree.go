package inspect

import (
	"context"
	"maps"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"backtrack/engine"
	"backtrack/engine/picture"
	"backtrack/engine/replay/tree"
	"backtrack/engine/search"
	"backtrack/gui/kit"
	"backtrack/gui/watch"
)

const (
	// A tree starts out whole if it has at most one branch for this much width, and a
	// larger one does if it fits.
	widthPerBranch = 7
	// Above busySpeed nobody could follow the steps, and a reading of the tree is
	// followed by a rest restFactor times as long, within limits.
	restFactor            = 40
	busyRest, longestRest = 200 * time.Millisecond, 2 * time.Second
	busySpeed             = 60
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
	wake     func() // ends the rest after the latest reading

	shown    *reading
	camera   camera
	overview picture.Rect   // empty while there is none
	steering bool           // the button went down in the overview
	roaming  bool           // the camera does not follow the search
	clicked  *picture.Point // what is here stays here at the next reading
}

// A request identifies what a reading was made for.
type request struct {
	now, furthest, whole int64
	edits                int
	room                 picture.Point // in which a tree that fits starts out whole
}

// A reading is an arranged tree, and the step that was on show.
type reading struct {
	root  *tree.Node
	path  []*tree.Node
	leaps []tree.Leap
	now   search.State
	size  picture.Point
	fits  bool // it is whole, and to be seen all at once
	busy  bool // the search was too fast to follow step by step
}

// NewTree returns the tree of a run.
func NewTree(ui *kit.UI, run *watch.Run) *Tree {
	t := &Tree{OnChange: func() {}, ui: ui, run: run}
	t.Init(ui, t, fyne.Size{}, t.draw)
	t.OnPress = t.pressed
	t.OnRelease = t.released
	t.OnDrag = t.dragged
	t.OnScroll = t.scrolled
	run.Listen(t.runChanged)
	return t
}

func buildTree(p *Panel) inspector {
	t := NewTree(p.ui, p.run)
	t.OnChange = p.buttonsChanged
	return t
}

func (t *Tree) runChanged() {
	frame := t.run.Frame()
	if !t.run.Explored() {
		t.job.Cancel()
		t.treeState = treeState{}
		t.OnChange()
	} else if frame.Steps > t.furthest.Steps {
		t.furthest = frame.State
	}
	if !t.job.Running() {
		t.Refresh() // else the job does, when it ends
	} else if !t.run.Playing() {
		t.wake()
	}
}

// read starts a reading, unless the last one is current or still under way.
func (t *Tree) read() {
	frame := t.run.Frame()
	wanted := request{frame.Steps, t.furthest.Steps, t.wholeLimit(), t.edits, t.room()}
	if wanted == t.asked || wanted.furthest == 0 || t.job.Running() || !t.Visible() {
		return
	}
	if !t.run.Strategy().Shows(engine.SearchTree) {
		return
	}
	t.asked = wanted
	view := tree.View{
		Record:   frame.Record,
		Furthest: t.furthest,
		Now:      frame.State,
		Whole:    wanted.whole,
		Unfolded: maps.Clone(t.unfolded),
		Recorded: t.run.Strategy() == engine.Program,
	}
	reader := t.reader
	subject := t.run.Subject()
	offer := t.run.Offer()
	busy := frame.Playing && frame.Speed() > busySpeed
	paused := make(chan struct{})
	t.wake = sync.OnceFunc(func() { close(paused) })
	t.job.Start(t.ui, func(ctx context.Context, report kit.Report) func() {
		if reader == nil {
			reader = tree.NewReader(offer.Start())
		}
		start := time.Now()
		next, err := readToFit(ctx, reader, view, subject, wanted.room)
		if err != nil {
			return nil
		}
		next.busy = busy
		show := func() {
			t.reader = reader
			t.show(next)
		}
		if busy {
			report(show)
			select {
			case <-ctx.Done():
			case <-time.After(min(max(busyRest, restFactor*time.Since(start)), longestRest)):
			case <-paused:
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
	t.shown = next
	t.camera.size = next.size
	t.camera.whole = next.fits
	if last != nil {
		t.holdStill(last, lastCamera)
	}
	if !t.roaming && t.clicked == nil && (last == nil || last.now.Steps != next.now.Steps) {
		t.centre(next.focus(last))
	}
	t.clicked = nil
	t.OnChange()
}
