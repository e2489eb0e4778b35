package watch

import (
	"fyne.io/fyne/v2"

	"backtrack/engine/picture"
	"backtrack/engine/search"
	"backtrack/gui/kit"
)

const (
	transportHeight = 50
	transportGap    = 18
	roomyTimeline   = 400 // the width that the timeline keeps before the check box gets any
)

// NewTransport returns the bar of buttons, speed and timeline.
func NewTransport(r *Run) fyne.CanvasObject {
	buttons := NewButtons(r)
	speed := NewSpeed(r)
	timeline := NewTimeline(r)
	skip := kit.NewCheck(r.skipAction().Label, r.pace.SkipRejected, func(bool) { r.flipSkipping() })
	r.Listen(func() { skip.Follow(r.pace.SkipRejected) })
	least := func() fyne.Size {
		width := buttons.MinSize().Width + speed.MinSize().Width + timeline.MinSize().Width
		return fyne.NewSize(width+2*transportGap, transportHeight)
	}
	row := kit.Arranged(least, func(rest picture.Rect) {
		next := func(o fyne.CanvasObject) {
			var place picture.Rect
			place, rest = rest.CutLeft(o.MinSize().Width)
			_, rest = rest.CutLeft(transportGap)
			kit.Place(o, place)
		}
		next(buttons)
		next(speed)
		kit.SetVisible(skip, rest.W >= skip.MinSize().Width+transportGap+roomyTimeline)
		if skip.Visible() {
			next(skip)
		}
		kit.Place(timeline, rest)
	}, buttons, speed, skip, timeline)
	r.whenUnexplored(func() {
		if label := r.skipAction().Label; label != skip.Text {
			skip.SetText(label)
			row.Refresh()
		}
	})
	return kit.OnCard(r.ui, kit.Column(0, nil, kit.NewRule(r.ui), kit.Padded(16, 3, row)))
}

// surface returns a surface that is redrawn whenever the run changes.
func (r *Run) surface(width, height float32, draw func(*picture.Scene)) *kit.Surface {
	s := kit.NewSurface(r.ui, fyne.NewSize(width, height), draw)
	r.Listen(s.Refresh)
	return s
}

// NewButtons returns Reset, Back, Play, Step and End. They keep their widths,
// whatever their labels.
func NewButtons(r *Run) fyne.CanvasObject {
	const height, narrow, wide, gap = 38, 56, 94, 5
	widths := []float32{narrow, narrow, wide, narrow, narrow}
	var buttons []fyne.CanvasObject
	for i := range widths {
		button := kit.NewGrid(r.ui, func() int { return 1 }, func() []kit.Button { return r.buttons()[i : i+1] })
		r.Listen(button.Refresh)
		buttons = append(buttons, button)
	}
	return kit.Arranged(func() fyne.Size { return fyne.NewSize(4*(narrow+gap)+wide, height) }, func(room picture.Rect) {
		at := room.Inset(0, (room.H-height)/2)
		for i, button := range buttons {
			at.W = widths[i]
			kit.Place(button, at)
			at.X += at.W + gap
		}
	}, buttons...)
}

func (r *Run) buttons() []kit.Button {
	play, end := "Play", "End"
	switch {
	case r.playing:
		play = "Pause"
	case r.frame.Last.Kind == search.Solved && !r.exhausted():
		play, end = "Keep going", "Next"
	}
	return []kit.Button{
		{Label: "Reset", Click: kit.When(r.player != nil || r.rest.Solved, r.Reset)},
		{Label: "Back", Click: kit.When(r.frame.Steps > 0, r.Back)},
		{Label: play, Style: kit.Primary, Click: kit.When(!r.exhausted(), r.Toggle)},
		{Label: "Step", Click: kit.When(!r.exhausted(), r.Step)},
		{Label: end, Click: kit.When(!r.exhausted(), r.NextSolution)},
	}
}
