package kit

import (
	"image"
	"slices"
	"time"

	"backtrack/engine/picture"
)

// gather is how long the paint queue waits for more surfaces to change, so that one
// event, and a quick answer to it, reach the screen together.
const gather = 2 * time.Millisecond

// A paintQueue paints a window's surfaces, a batch at a time, off the UI thread.
type paintQueue struct {
	direct  picture.Painter // for the UI thread
	painter picture.Painter // for the batch under way
	waiting []*Surface
	busy    bool
}

// A painting is one surface's part in a batch.
type painting struct {
	surface  *Surface
	scene    *picture.Scene
	replaces *picture.Scene
	canvas   *image.RGBA // nil afterwards if the scene had not changed
}

func (ui *UI) schedule(s *Surface) {
	if !slices.Contains(ui.paints.waiting, s) {
		ui.paints.waiting = append(ui.paints.waiting, s)
	}
	if !ui.paints.busy {
		ui.paints.busy = true
		ui.After(gather, ui.paintBatch)
	}
}

func (ui *UI) paintBatch() {
	var batch []painting
	for _, s := range ui.paints.waiting {
		if !s.stale || s.unseen {
			continue
		}
		s.stale = false
		batch = append(batch, painting{s, s.Scene(), s.scene, s.back})
	}
	ui.paints.waiting = nil
	if len(batch) == 0 {
		ui.paints.busy = false
		return
	}
	go func() {
		for i, p := range batch {
			batch[i].canvas = nil
			if !p.scene.Finish().Equal(p.replaces) {
				batch[i].canvas = ui.paints.painter.Paint(p.scene, p.canvas)
			}
		}
		ui.Post(func() { ui.present(batch) })
	}()
}

// present puts finished paintings on the screen.
func (ui *UI) present(batch []painting) {
	for _, p := range batch {
		s := p.surface
		if p.canvas != nil && s.scene == p.replaces { // or else it was resized or discarded meanwhile
			s.scene = p.scene
			s.back = s.front
			s.front = p.canvas
			s.unseen = true
			s.raster.Refresh()
		}
	}
	ui.paintBatch()
}
