package play

import (
	"fmt"
	"time"
)

// A Clock measures the time played. The zero Clock is stopped at 0:00.
type Clock struct {
	banked time.Duration
	since  time.Time // zero while it is stopped
}

// StoppedAt returns a stopped clock that shows some seconds.
func StoppedAt(seconds int) Clock { return Clock{banked: time.Duration(seconds) * time.Second} }

// Running reports whether the clock runs.
func (c *Clock) Running() bool { return !c.since.IsZero() }

// Run starts the clock or stops it.
func (c *Clock) Run(run bool, now time.Time) {
	*c = Clock{banked: c.Elapsed(now)}
	if run {
		c.since = now
	}
}

// Elapsed returns the time played.
func (c *Clock) Elapsed(now time.Time) time.Duration {
	if !c.Running() {
		return c.banked
	}
	return c.banked + now.Sub(c.since)
}

// Reading writes seconds as a clock shows them: 12:41, or 1:02:41.
func Reading(seconds int) string {
	if seconds < 3600 {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}
