package kit

import (
	"image"
	"slices"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"backtrack/engine/picture"
	"backtrack/gui/host"
)

// gather is how long the studio waits for more surfaces to change, so that one
// event, and a quick answer to it, reach the screen together.
const gather = 2 * time.Millisecond

// A studio paints a window's surfaces, a batch at a time, off the UI thread.
type studio struct {
	spot    picture.Painter // for the UI thread
	painter picture.Painter // for the batch under way
	waiting []*Surface
	busy    bool

	unborn []*Surface // those made before PaintAhead
	born   bool
	ahead  sync.WaitGroup // while it paints, it owns spot and every surface's early
}

// A painting is one surface's part in a batch.
type painting struct {
	surface  *Surface
	scene    *picture.Scene
	replaces *picture.Scene
	canvas   *image.RGBA // nil afterwards if the scene had not changed
}

// PaintAhead paints the first frame in the background, so that it is ready by the
// time the system has opened the window. Call it just before showing that. It guesses
// a scale of 1; at another, the frame is painted again.
func (ui *UI) PaintAhead() {
	if host.Current != host.Mac { // Fyne makes room for the menu bar only when the window opens
		bar := fyne.MeasureText("File", theme.TextSize(), fyne.TextStyle{}).Height + theme.InnerPadding()
		ui.Window.Content().Resize(ui.Window.Canvas().Size().SubtractWidthHeight(0, bar))
	}
	var surfaces []*Surface
	for _, s := range ui.studio.unborn {
		if s.Visible() && min(s.Size().Width, s.Size().Height) >= 1 {
			s.scene, surfaces = s.Scene(), append(surfaces, s)
		}
	}
	ui.studio.unborn, ui.studio.born = nil, true
	ui.studio.ahead.Go(func() {
		for _, s := range surfaces {
			s.early = ui.studio.spot.Paint(s.scene, nil)
		}
	})
}

func (ui *UI) schedule(s *Surface) {
	if !slices.Contains(ui.studio.waiting, s) {
		ui.studio.waiting = append(ui.studio.waiting, s)
	}
	if !ui.studio.busy {
		ui.studio.busy = true
		ui.After(gather, ui.paintBatch)
	}
}

func (ui *UI) paintBatch() {
	var batch []painting
	for _, s := range ui.studio.waiting {
		if !s.stale || s.unseen {
			continue
		}
		s.stale = false
		batch = append(batch, painting{s, s.Scene(), s.scene, s.back})
	}
	ui.studio.waiting = nil
	if len(batch) == 0 {
		ui.studio.busy = false
		return
	}
	go func() {
		for i, p := range batch {
			batch[i].canvas = nil
			if !p.scene.Finish().Equal(p.replaces) {
				batch[i].canvas = ui.studio.painter.Paint(p.scene, p.canvas)
			}
		}
		ui.Post(func() { ui.hang(batch) })
	}()
}

// hang puts finished paintings on the screen.
func (ui *UI) hang(batch []painting) {
	for _, p := range batch {
		if s := p.surface; p.canvas != nil && s.scene == p.replaces { // or else it was resized meanwhile
			s.scene, s.front, s.back, s.unseen = p.scene, p.canvas, s.front, true
			s.raster.Refresh()
		}
	}
	ui.paintBatch()
}
