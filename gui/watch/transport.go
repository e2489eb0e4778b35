package watch

import (
	"math"

	"fyne.io/fyne/v2"

	"backtrack/engine/picture"
	"backtrack/engine/replay/playback"
	"backtrack/engine/search"
	"backtrack/engine/words"
	"backtrack/gui/kit"
)

// NewTransport returns the bar of buttons, speed and timeline.
func NewTransport(r *Run) fyne.CanvasObject {
	timeline := NewTimeline(r)
	row := kit.Row(22, timeline, NewButtons(r), NewSpeed(r), timeline)
	return kit.OnCard(r.ui, kit.Column(0, nil, kit.NewRule(r.ui), kit.Padded(20, 6, row)))
}

// control returns a control that is redrawn whenever the run changes.
func (r *Run) control(width, height float32, draw func(*picture.Scene, *kit.Control)) *kit.Control {
	c := kit.NewControl(r.ui, fyne.NewSize(width, height), draw)
	r.Listen(c.Refresh)
	return c
}

// NewButtons returns Reset, Back, Play, Step and End.
func NewButtons(r *Run) fyne.CanvasObject {
	const height, narrow, wide, gap = 38, 56, 94, 5
	return r.control(4*(narrow+gap)+wide, height, func(s *picture.Scene, c *kit.Control) {
		play := "Play"
		end := kit.Button{Label: "End", Click: kit.When(!r.exhausted(), r.NextSolution)}
		switch {
		case r.playing:
			play = "Pause"
		case r.frame.Last.Kind == search.Solved:
			play, end.Label = "Keep going", "Next"
		}
		at := s.Bounds.Inset(0, (s.Bounds.H-height)/2)
		for _, button := range []kit.Button{
			{Label: "Reset", Click: kit.When(r.player != nil || r.rest.Solved, r.Reset)},
			{Label: "Back", Click: kit.When(r.frame.Steps > 0, r.Back)},
			{Label: play, Style: kit.Primary, Click: kit.When(!r.exhausted(), r.Toggle)},
			{Label: "Step", Click: kit.When(!r.exhausted(), r.Step)},
			end,
		} {
			at.W = narrow
			if button.Style == kit.Primary {
				at.W = wide
			}
			c.Button(s, at, button)
			at.X += at.W + gap
		}
	})
}

// NewSpeed returns the speed slider, the switch for rejected candidates, and
// "Finish in 30 seconds".
func NewSpeed(r *Run) fyne.CanvasObject {
	const width = 232
	caption := r.control(width, 18, func(s *picture.Scene, c *kit.Control) {
		label := "Speed  " + words.Short(math.Round(float64(r.shownSpeed()))) + " steps/s"
		switch speed := r.shownSpeed(); {
		case speed >= playback.FullSpeed:
			label = "Full speed"
		case speed < 1.5:
			label = "Speed  1 step/s"
		}
		s.Text(label, s.Bounds.At(0, 0.5), picture.Pen{Size: kit.SmallText, Color: s.Palette.Muted})
		finish := kit.Button{Label: "Finish in 30 seconds", Style: kit.Link, Click: r.FinishInTime}
		c.Buttons(s, s.Bounds, picture.Right, finish)
	})
	skip := r.control(width, 18, func(s *picture.Scene, c *kit.Control) {
		c.Switch(s, s.Bounds, "Skip rejected candidates", r.pace.SkipRejected, r.flipSkipping)
	})
	return kit.Column(0, nil, caption, newSlider(r), skip)
}

func (r *Run) shownSpeed() playback.Speed {
	if r.playing && r.frame.Racing {
		return playback.FullSpeed
	}
	return r.pace.Speed
}

// newSlider returns a slider on which each equal stretch multiplies the speed by
// the same factor.
func newSlider(r *Run) fyne.CanvasObject {
	const knob = 7
	decades := math.Log10(float64(playback.FullSpeed))
	slider := kit.NewPad(r.ui, fyne.NewSize(0, 22), func(s *picture.Scene) {
		share := float32(math.Log10(float64(r.shownSpeed())) / decades)
		track := s.Bounds.Inset(0, s.Bounds.H/2-2)
		kit.DrawProgress(s, track, share)
		s.Circle(track.Inset(knob, 0).At(share, 0.5), knob, s.Palette.Accent)
	})
	slide := func(at, _ picture.Point) {
		share := min(max((at.X-knob)/(slider.Size().Width-2*knob), 0), 1)
		speed := math.Pow(10, float64(share)*decades)
		unit := max(1, math.Pow(10, math.Floor(math.Log10(speed))-1))
		rounded := playback.Speed(math.Round(speed/unit) * unit)
		r.SetPace(playback.Pace{Speed: rounded, SkipRejected: r.pace.SkipRejected})
	}
	slider.OnPress = func(p kit.Press) { slide(p.At, p.At) }
	slider.OnDrag = slide
	r.Listen(slider.Refresh)
	return slider
}
