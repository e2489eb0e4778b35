package inspect

import (
	"backtrack/engine/board"
	"backtrack/engine/chart"
	"backtrack/gui/kit"
)

func (r *Race) plottable() bool { return subjectIs[board.Queens](r.run.Subject(), r.run.Strategy()) }

// Actions returns all that can be done to the race.
func (r *Race) Actions() []kit.Action {
	actions := []kit.Action{
		{Label: "Start", Do: r.Start},
		{Label: "Stop", Do: r.Stop},
		{Label: "Keep racing", Do: r.Continue},
		{Label: "Boards or results", Do: r.flipResults},
		{Label: "Choose strategies…", Do: r.askStrategies},
	}
	if r.plottable() {
		actions = append(actions, kit.Action{Label: "Plot against N", Do: r.Plot})
	}
	for m := range chart.Measures {
		actions = append(actions, kit.Action{
			Label: "Chart by " + m.Noun(), Checked: m == r.charted, Do: func() { r.chart(m) },
		})
	}
	return actions
}

// Buttons returns what can be done to the race now.
func (r *Race) Buttons() (buttons []kit.Button) {
	if r.adjustable && !r.Running() {
		buttons = append(buttons, link("Strategies…", r.askStrategies))
		if r.plottable() && r.view != chart.PlotView {
			buttons = append(buttons, link("Plot", r.Plot))
		}
	}
	buttons = append(buttons, r.viewButtons()...)
	switch {
	case r.Running():
		return append(buttons, link("Stop", r.Stop))
	case r.lanes == nil:
		return append(buttons, link("Start the race", r.Start))
	case r.resting != nil && r.view != chart.PlotView:
		buttons = append(buttons, link("Keep racing", r.Continue))
	}
	return append(buttons, link("Race again", r.Start))
}

// viewButtons returns those that change what is on show.
func (r *Race) viewButtons() []kit.Button {
	next := (r.charted + 1) % chart.Measures
	rechart := link("Chart "+next.Noun(), func() { r.chart(next) })
	switch {
	case r.view == chart.PlotView:
		return []kit.Button{link("Boards", r.flipResults), rechart}
	case r.lanes == nil:
		return nil
	case r.view != chart.TransportView && r.Size().Height >= chart.RoomyRace:
		return []kit.Button{rechart}
	case r.view == chart.ResultsView:
		return []kit.Button{link("Boards", r.flipResults), rechart}
	default:
		return []kit.Button{link("Results", r.flipResults)}
	}
}
