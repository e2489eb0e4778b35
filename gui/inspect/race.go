package inspect

import (
	"context"
	"slices"
	"time"

	"backtrack/engine/replay/race"
	"backtrack/gui/kit"
	"backtrack/gui/watch"
	"fyne.io/fyne/v2"
)

const (
	// The search time of a race, and of each extension of it.
	raceLimit, raceExtension = 3 * time.Second, 15 * time.Second
)

// Race runs every strategy on a run's puzzle, as small boards side by side and a
// table of results. It has no background.
type Race struct {
	kit.Control
	// OnChange is called when its Buttons may have changed.
	OnChange func()

	ui      *kit.UI
	run     *watch.Run
	job     kit.Job
	lanes   []race.Lane // nil before the start
	resting *race.Race  // the race, if it met its limit and no job holds it
	results bool        // where both do not fit, it shows the results and not the boards
	charted measure
}

// NewRace returns a race that has not started.
func NewRace(ui *kit.UI, run *watch.Run) *Race {
	r := &Race{OnChange: func() {}, ui: ui, run: run}
	r.Init(ui, r, fyne.Size{}, r.draw)
	onNewPuzzle(run, func() {
		r.job.Cancel()
		r.lanes, r.resting = nil, nil
		r.showResults(false)
	})
	return r
}

func buildRace(p *Panel) inspector {
	p.Race = NewRace(p.ui, p.run)
	p.Race.OnChange = p.buttonsChanged
	return p.Race
}

// Hide stops the race.
func (r *Race) Hide() {
	r.Control.Hide()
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

// Running reports whether a race is under way.
func (r *Race) Running() bool { return r.job.Running() }

// Start begins a new race.
func (r *Race) Start() {
	offers := r.run.Subject().Strategies()
	r.lanes, r.results = r.startingLanes(), false
	r.launch(func() *race.Race { return race.New(offers) }, race.Options{Limit: raceLimit, Paced: true})
}

// Continue gives more time to a race that met its limit, or else starts one.
func (r *Race) Continue() {
	if resting := r.resting; resting != nil {
		r.launch(func() *race.Race { return resting }, race.Options{Limit: raceExtension})
	} else if !r.Running() {
		r.Start()
	}
}

// Stop ends the race where it is.
func (r *Race) Stop() {
	if r.Running() {
		r.job.Cancel()
		r.showResults(true)
	}
}

func (r *Race) launch(begin func() *race.Race, options race.Options) {
	r.run.Pause() // it would take time from the lanes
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
			if slices.ContainsFunc(lanes, func(lane race.Lane) bool { return !lane.Finished }) {
				r.resting = current
			}
			r.showResults(true)
		}
	})
	r.showResults(r.results)
}

func (r *Race) showResults(results bool) {
	r.results = results
	r.Refresh()
	r.OnChange()
}

func (r *Race) flipResults() { r.showResults(!r.results && r.lanes != nil) }

func (r *Race) startingLanes() (lanes []race.Lane) {
	for _, offer := range r.run.Subject().Strategies() {
		lanes = append(lanes, race.Lane{Strategy: offer.Strategy})
	}
	return lanes
}

// Actions returns all that can be done to the race.
func (r *Race) Actions() []kit.Action {
	actions := []kit.Action{
		{Label: "Start", Do: r.Start},
		{Label: "Stop", Do: r.Stop},
		{Label: "Keep racing", Do: r.Continue},
		{Label: "Boards or results", Do: r.flipResults},
	}
	for m := range measures {
		actions = append(actions, kit.Action{
			Label: "Chart by " + m.noun(), Checked: m == r.charted, Do: func() { r.chart(m) },
		})
	}
	return actions
}

// Buttons returns what can be done to the race now.
func (r *Race) Buttons() (buttons []kit.Button) {
	if r.lanes == nil {
		return []kit.Button{link("Start the race", r.Start)}
	}
	if r.Size().Height < roomyRace {
		buttons = append(buttons, link("Results", r.flipResults))
		if r.results {
			buttons[0].Label = "Boards"
		}
	}
	if r.results || r.Size().Height >= roomyRace {
		next := (r.charted + 1) % measures
		buttons = append(buttons, link("Chart "+next.noun(), func() { r.chart(next) }))
	}
	if r.resting != nil {
		buttons = append(buttons, link("Keep racing", r.Continue))
	}
	if r.Running() {
		return append(buttons, link("Stop", r.Stop))
	}
	return append(buttons, link("Race again", r.Start))
}
