package playback

import (
	"context"
	"time"

	"backtrack/engine/replay/history"
)

const (
	// smoothFrame is the time between frames while every step is shown.
	smoothFrame = time.Second / 60
	// busyFrame is the time between frames when each covers many steps. Nobody
	// can follow those, and every repaint takes time from the search.
	busyFrame = time.Second / 20
)

// A clock turns passing time into steps that are due.
type clock struct {
	ticked time.Time
	owed   float64 // the part of a step that was due but not made at the last tick
}

func (d *driver) play(mode mode) {
	d.mode, d.clock = mode, clock{ticked: time.Now().Add(-d.interval())}
	d.exploreOnce()
}

func (d *driver) setPace(pace Pace) {
	if d.mode != paused && pace.Speed != d.pace.Speed {
		d.mode = paced
		d.clock.ticked = later(d.clock.ticked, time.Now().Add(-busyFrame))
	}
	d.pace = pace
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

func (d *driver) finishIn(limit time.Duration) {
	d.play(measuring)
	d.limit = limit
	d.chooseSpeed()
}

// chooseSpeed ends measuring once the length of the run is known, or will not be.
func (d *driver) chooseSpeed() {
	here := d.cursor.Peek()
	answer := d.record.NextAnswer(here)
	switch {
	case d.mode != measuring:
	case answer != nil:
		steps := history.Moved(&answer.State, 0, d.pace.SkipRejected).Ahead(here)
		d.pace.Speed = min(max(Speed(float64(steps)/d.limit.Seconds()), Slowest), FullSpeed)
		d.play(paced)
	case d.budget <= 0:
		d.mode = racing
	}
}

// interval returns the time between two ticks of the clock.
func (d *driver) interval() time.Duration {
	if step := time.Duration(float64(time.Second) / float64(d.pace.Speed)); step >= smoothFrame {
		return step
	}
	return busyFrame
}

func (d *driver) unpaced() bool {
	return d.mode == racing || d.mode == heading || d.pace.Speed >= FullSpeed
}

// untilDue returns how long it is until the cursor should advance, if playing.
func (d *driver) untilDue() (wait time.Duration, playing bool) {
	switch {
	case d.mode == paused || d.mode == measuring:
		return 0, false
	case d.unpaced():
		return 0, true
	default:
		return time.Until(d.clock.ticked.Add(d.interval())), true
	}
}

// advance makes the steps that are due, for one frame at most. A search too slow
// for the pace just runs at its own.
func (d *driver) advance(ctx context.Context) {
	if d.mode == heading {
		if !d.head(ctx, busyFrame) {
			d.mode = paused
		}
		return
	}
	ctx, cancel := context.WithTimeout(ctx, busyFrame)
	defer cancel()
	start, explored := time.Now(), d.record.Frontier().Steps
	to := history.End()
	if !d.unpaced() {
		to = history.Moved(d.cursor.Peek(), d.tick(start), d.pace.SkipRejected)
	}
	d.forward(ctx, to)
	if d.record.Frontier().Steps > explored {
		d.budget -= time.Since(start)
	}
}

// tick returns the number of steps due. It is exactly one at speeds slow enough
// to show each, and it never makes up for a long stall.
func (d *driver) tick(now time.Time) int64 {
	interval := d.interval()
	d.clock.ticked = later(d.clock.ticked.Add(interval), now.Add(-interval/2))
	due := d.clock.owed + interval.Seconds()*float64(d.pace.Speed)
	steps := max(1, int64(due))
	d.clock.owed = max(0, due-float64(steps))
	return steps
}
