package inspect

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"backtrack/engine"
	"backtrack/engine/chart"
	"backtrack/engine/replay/race"
	"backtrack/gui/kit"
	"backtrack/gui/watch"
)

const (
	// The search time of a race, and of each extension of it.
	raceLimit, raceExtension = 3 * time.Second, 15 * time.Second
)

// Race runs some strategies on a run's puzzle, as small boards side by side and a
// table of results. It has no background.
type Race struct {
	kit.Control
	// OnChange is called when its Buttons may have changed.
	OnChange func()

	ui         *kit.UI
	run        *watch.Run
	adjustable bool // its buttons offer other strategies, and the plot
	chosen     []engine.Strategy
	entrants   engine.Offers
	view       chart.RaceView
	charted    chart.Measure

	job       kit.Job     // the timed race, or the plot
	lanes     []race.Lane // nil before the start
	resting   *race.Race  // the race, if it met its limit and no job holds it
	curves    []race.Curve
	following following
}

// NewRace returns a race that has not started.
func NewRace(ui *kit.UI, run *watch.Run) *Race {
	r := &Race{OnChange: func() {}, ui: ui, run: run, entrants: race.Entrants(run.Subject().Strategies(), nil)}
	r.Init(ui, r, fyne.Size{}, r.draw)
	onNewPuzzle(run, r.clear)
	run.Listen(r.follow)
	return r
}

func buildRace(p *Panel) inspector {
	p.Race = NewRace(p.ui, p.run)
	p.Race.OnChange = p.buttonsChanged
	p.Race.adjustable = true
	return p.Race
}

// clear forgets all that was found for another puzzle or other strategies.
func (r *Race) clear() {
	r.job.Cancel()
	r.following.job.Cancel()
	r.following = following{}
	r.lanes, r.resting = nil, nil
	r.curves = nil
	r.entrants = race.Entrants(r.run.Subject().Strategies(), r.chosen)
	r.show(chart.BoardsView)
}

// Show catches up with the transport.
func (r *Race) Show() {
	r.Control.Show()
	r.follow()
	if r.view == chart.TransportView {
		r.approach()
	}
}

// Hide stops the race.
func (r *Race) Hide() {
	r.Control.Hide()
	r.following.job.Cancel()
	r.Stop()
}

// Resize changes which buttons there are.
func (r *Race) Resize(size fyne.Size) {
	if size != r.Size() {
		r.Control.Resize(size)
		r.OnChange()
	}
}

// Lanes returns how far each strategy has got, or nil before a race.
func (r *Race) Lanes() []race.Lane { return r.lanes }

// Running reports whether a race or a plot is under way.
func (r *Race) Running() bool { return r.job.Running() }

// Start begins a new race.
func (r *Race) Start() {
	offers := r.entrants
	r.lanes, r.view = r.startingLanes(), chart.BoardsView
	r.launch(func() *race.Race { return race.New(offers) }, race.Options{Limit: raceLimit, Paced: true})
}

// Continue gives more time to a race that met its limit, or else starts one.
func (r *Race) Continue() {
	if resting := r.resting; resting != nil {
		if r.view != chart.BoardsView {
			r.view = chart.ResultsView
		}
		r.launch(func() *race.Race { return resting }, race.Options{Limit: raceExtension})
	} else if !r.Running() {
		r.Start()
	}
}

// Stop ends the race or the plot where it is.
func (r *Race) Stop() {
	if !r.Running() {
		return
	}
	r.job.Cancel()
	if r.view == chart.BoardsView {
		r.view = chart.ResultsView
	}
	r.show(r.view)
}

// pauseTransport stops all else that searches, which would take time from the lanes.
func (r *Race) pauseTransport() {
	r.following.job.Cancel()
	r.following.pausing = r.run.Playing()
	r.run.Pause()
}

func (r *Race) launch(begin func() *race.Race, options race.Options) {
	r.pauseTransport()
	r.resting = nil
	r.job.Start(r.ui, func(ctx context.Context, report kit.Report) func() {
		options.Progress = func(lanes []race.Lane) {
			report(func() {
				r.lanes = lanes
				r.Refresh()
			})
		}
		current := begin()
		lanes, _ := current.Run(ctx, options) // a cancelled job's answer is dropped
		return func() {
			r.lanes = lanes
			if slices.ContainsFunc(lanes, func(lane race.Lane) bool { return !lane.Last.Kind.Ends() }) {
				r.resting = current
			}
			r.show(chart.ResultsView)
		}
	})
	r.show(r.view)
}

func (r *Race) show(view chart.RaceView) {
	r.view = view
	r.Refresh()
	r.OnChange()
}

func (r *Race) flipResults() {
	switch {
	case r.view == chart.PlotView:
		r.Stop()
		r.followTransport()
	case r.lanes == nil:
	case r.view == chart.ResultsView:
		r.show(chart.BoardsView)
	default:
		r.show(chart.ResultsView)
	}
}

func (r *Race) startingLanes() (lanes []race.Lane) {
	for _, offer := range r.entrants {
		lanes = append(lanes, race.Lane{Strategy: offer.Strategy})
	}
	return lanes
}
