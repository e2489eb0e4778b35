package inspect

import (
	"backtrack/engine/chart"
	"backtrack/engine/picture"
)

func (r *Race) draw(s *picture.Scene) { r.Chart().Draw(s, s.Bounds) }

// Chart returns what the race has on show.
func (r *Race) Chart() chart.Race {
	shown := chart.Race{
		Subject: r.run.Subject(), Lanes: r.lanes, Curves: r.curves,
		View: r.view, Charted: r.charted, Moving: r.Running() || r.view == chart.TransportView,
	}
	if r.view == chart.TransportView {
		shown.Lanes = r.following.lanes
	}
	if shown.Lanes == nil {
		shown.Lanes = r.startingLanes()
		if r.view != chart.TransportView && r.view != chart.PlotView {
			shown.View = chart.StartView
		}
	}
	return shown
}

func (r *Race) chart(m chart.Measure) {
	r.charted = m
	r.Refresh()
	r.OnChange()
	r.ui.MenusChanged()
}
