package queenspage

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"backtrack/engine/picture"
	"backtrack/engine/queens"
	"backtrack/engine/words"
	"backtrack/gui/kit"
)

// progressEvery spaces the updates of a count, whose cores a repaint would take.
const progressEvery = 200 * time.Millisecond

// counting is the state of "Count all".
type counting struct {
	card   fyne.CanvasObject
	job    kit.Job
	done   float64
	status string
}

func (p *Page) showCount(done float64, status string) {
	p.count.done, p.count.status = done, status
	p.refreshControls()
}

func (p *Page) forgetCount() {
	p.count.job.Cancel()
	p.showCount(0, "")
}

func (p *Page) toggleCount() {
	if p.count.job.Running() {
		p.forgetCount()
		return
	}
	p.CloseSheet()
	p.Run.Reset()
	p.showCount(0, "Counting…")
	puzzle := p.puzzle()
	p.count.job.Start(p.UI, func(ctx context.Context, report kit.Report) func() {
		start := time.Now()
		shown := start
		totals, err := queens.Count(ctx, puzzle, queens.CountOptions{Progress: func(done float64) {
			if done > 0 && time.Since(shown) >= progressEvery {
				shown = time.Now()
				left := time.Duration(min(float64(time.Since(start))*(1-done)/done, float64(1<<62)))
				status := fmt.Sprintf("%.0f%% counted, about %s left", done*100, words.Roughly(left))
				report(func() { p.showCount(done, status) })
			}
		}})
		status := fmt.Sprintf("%s, or %s up to rotation and reflection. Counted in %s.",
			words.Of(int64(totals.All), "solution"), words.Count(int64(totals.Fundamental)),
			words.Time(time.Since(start)))
		if err != nil {
			status = "Not counted: " + err.Error() + "."
		}
		return func() { p.showCount(0, status) }
	})
}

func (p *Page) newCountCard() fyne.CanvasObject {
	status := p.newText(kit.TextStyle{}, func() string {
		return cmp.Or(p.count.status, "Count every way to complete this board, or search for them all.")
	})
	buttons := p.newButtons(picture.Right, func() []kit.Button {
		count := kit.Button{Label: "Count all", Click: p.toggleCount}
		if p.count.job.Running() {
			count.Label = "Cancel"
		}
		return []kit.Button{count, {Label: "Search the whole tree", Click: p.Run.SearchWholeTree}}
	})
	heading := kit.NewText("How many solutions?", kit.TextStyle{Bold: true, OneLine: true})
	return kit.NewCard(kit.Column(4, nil, kit.Row(kit.Gap, buttons, heading, buttons), status))
}
