package inspect

import (
	"context"
	"time"

	"backtrack/engine"
	"backtrack/engine/chart"
	"backtrack/engine/queens"
	"backtrack/engine/replay/race"
	"backtrack/gui/kit"
)

const plotLimit = 5 * time.Second

// Plot measures the strategies on empty boards of queens of growing size.
func (r *Race) Plot() {
	r.pauseTransport()
	growth := race.Growth{
		Strategies: strategiesOf(r.entrants), First: chart.FirstPlotted, Last: chart.LastPlotted, Limit: plotLimit,
		Offers: func(n int) engine.Offers { return queens.Puzzle{N: n}.Strategies() },
	}
	r.curves = nil
	r.job.Start(r.ui, func(ctx context.Context, report kit.Report) func() {
		growth.Progress = func(curves []race.Curve) {
			report(func() {
				r.curves = curves
				r.Refresh()
			})
		}
		curves, _ := growth.Run(ctx) // a cancelled job's answer is dropped
		return func() {
			r.curves = curves
			r.show(chart.PlotView)
		}
	})
	r.show(chart.PlotView)
}
