package kit

import (
	"context"
	"sync/atomic"
)

// A Job is a slot for background work. Starting new work cancels the old, and
// nothing that cancelled work reports reaches the UI, so a stale answer is never
// shown. The zero Job is idle.
type Job struct{ cancel context.CancelFunc }

// A Report sends the UI thread a function to run. Of several that are waiting
// only the latest runs, so each must carry all that is known so far.
type Report func(show func())

// Start runs work in a goroutine. The function that it returns, if not nil, then
// runs on the UI thread.
func (j *Job) Start(ui *UI, work func(context.Context, Report) (finish func())) {
	j.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	j.cancel = cancel
	var waiting atomic.Pointer[func()]
	report := func(show func()) {
		if waiting.Swap(&show) != nil {
			return
		}
		ui.Post(func() {
			latest := *waiting.Swap(nil)
			if ctx.Err() == nil {
				latest()
			}
		})
	}
	go func() {
		finish := work(ctx, report)
		report(func() {
			j.Cancel()
			if finish != nil {
				finish()
			}
		})
	}()
}

// Cancel ends the work, if there is any.
func (j *Job) Cancel() {
	if j.cancel != nil {
		j.cancel()
		j.cancel = nil
	}
}

// Running reports whether work has started and neither finished nor been cancelled.
func (j *Job) Running() bool { return j.cancel != nil }
