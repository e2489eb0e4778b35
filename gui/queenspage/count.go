package queenspage

import (
	"context"
	"fmt"
	"time"

	"backtrack/engine/picture"
	"backtrack/engine/queens"
	"backtrack/engine/words"
	"backtrack/gui/kit"
)

const (
	countHeight = 88
	// progressEvery spaces the updates of a count, whose cores a repaint would take.
	progressEvery = 200 * time.Millisecond
)

// counting is the state of "Count all".
type counting struct {
	card   *kit.Control
	job    kit.Job
	done   float64
	status string
}

func (p *Page) showCount(done float64, status string) {
	p.count.done, p.count.status = done, status
	p.count.card.Refresh()
	p.pad.Refresh()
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

func (p *Page) drawCount(s *picture.Scene, c *kit.Control) {
	s.Card(s.Bounds)
	heading, area := s.Bounds.Inset(12, 8).CutTop(26)
	headingPen := picture.Pen{Face: picture.Bold, Size: kit.TextSize, Color: s.Palette.Ink}
	s.Text("How many solutions are there?", heading.At(0, 0.5), headingPen)
	button := kit.Button{Label: "Count all", Click: p.toggleCount}
	pen := picture.Pen{Size: kit.TextSize, Color: s.Palette.Ink}
	status := p.count.status
	if status == "" {
		status = "Count every way to complete this board, on all cores."
		pen.Color = s.Palette.Muted
	}
	if p.count.job.Running() {
		button.Label = "Cancel"
	}
	buttonWidth := c.Buttons(s, area.Inset(0, (area.H-kit.ButtonHeight)/2), picture.Right, button)
	text, _ := area.CutLeft(area.W - 12 - buttonWidth)
	if p.count.job.Running() {
		var bar picture.Rect
		text, bar = text.CutLeft(text.W * 0.55)
		kit.DrawProgress(s, bar.Inset(0, bar.H/2-3), float32(p.count.done))
	}
	s.Paragraph(status, text, pen)
}
