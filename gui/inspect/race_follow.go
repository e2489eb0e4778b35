package inspect

import (
	"context"

	"backtrack/engine/chart"
	"backtrack/engine/replay/race"
	"backtrack/gui/kit"
)

// A following is the race's boards kept at the step of the transport.
type following struct {
	job      kit.Job
	follower *race.Follower // nil while the job holds it
	lanes    []race.Lane
	step     int64 // where the transport was last seen
	pausing  bool  // a race has paused it, and frames from before that may still come
}

// follow turns the boards to the transport whenever that moves in sight of them.
func (r *Race) follow() {
	f := &r.following
	step, wasPausing := r.run.Frame().Steps, f.pausing
	f.pausing = f.pausing && !r.run.Settled()
	if !r.Visible() || step == f.step {
		return
	}
	f.step = step
	if wasPausing || r.view == chart.PlotView {
		return
	}
	r.Stop()
	r.followTransport()
}

// followTransport shows the boards at the transport's step or, at step 0, the last race.
func (r *Race) followTransport() {
	if r.following.step == 0 {
		r.following.lanes = nil
		r.show(chart.BoardsView)
		return
	}
	r.show(chart.TransportView)
	r.approach()
}

// approach moves the lanes a turn at a time, so that each turn heads for the latest step.
func (r *Race) approach() {
	f := &r.following
	if f.job.Running() {
		return
	}
	follower, step := f.follower, f.step
	entrants := r.entrants
	f.follower = nil
	f.job.Start(r.ui, func(ctx context.Context, _ kit.Report) func() {
		if follower == nil {
			follower = race.NewFollower(entrants)
		}
		lanes, arrived := follower.Approach(ctx, step)
		return func() {
			f.follower, f.lanes = follower, lanes
			r.Refresh()
			if r.view == chart.TransportView && (!arrived || step != f.step) {
				r.approach()
			}
		}
	})
}
