package workspace

import (
	"context"
	"time"

	"backtrack/engine"
	"backtrack/engine/picture"
	"backtrack/engine/queens"
	"backtrack/engine/sudoku"
	"backtrack/engine/words"
	"backtrack/gui/kit"
	"backtrack/gui/watch"
)

// slowVerdict is how long a verdict may take before the banner says it is working.
const slowVerdict = 200 * time.Millisecond

// A Finding is the instant solver's answer about a document.
type Finding struct {
	Verdict engine.Verdict
	Detail  string // what it is about, such as "30 givens"
	Took    time.Duration
	Grid    sudoku.Grid     // a solution of a Sudoku
	Queens  queens.Solution // a solution of N-Queens
}

// verdict is the state of the banner.
type verdict struct {
	job     kit.Job
	asked   time.Time
	finding *Finding // nil until the current document has one
	wanted  bool     // Solve now waits for the finding
	banner  *kit.Control
}

// Finding returns the answer about the current document, or nil if it has not come.
func (b *Bench) Finding() *Finding { return b.verdict.finding }

func (b *Bench) judge() {
	v, work := &b.verdict, b.parts.Judge()
	v.finding, v.wanted, v.asked = nil, false, time.Now()
	v.job.Start(b.UI, func(ctx context.Context, report kit.Report) func() {
		var found func()
		work(ctx, func(finding Finding) {
			found = func() { b.found(finding) }
			report(found)
		})
		return found
	})
	v.banner.Refresh()
	b.UI.After(slowVerdict, v.banner.Refresh)
}

func (b *Bench) found(finding Finding) {
	b.verdict.finding = &finding
	if b.verdict.wanted {
		b.SolveNow()
	}
	b.verdict.banner.Refresh()
}

// SolveNow shows the instant solver's answer, as soon as there is one.
func (b *Bench) SolveNow() {
	b.parts.Settle()
	v := &b.verdict
	if v.finding == nil && !v.job.Running() {
		b.judge()
	}
	b.Run.Reset()
	v.banner.Refresh()
	v.wanted = v.finding == nil
	if v.wanted {
		return
	}
	took := words.Time(v.finding.Took)
	b.Run.SetRest(watch.Rest{Solved: v.finding.Verdict != engine.None, Sentence: [...]string{
		engine.None:     "The instant solver took " + took + " to prove that there is no solution.",
		engine.Unique:   "The instant solver took " + took + " to find this solution and prove that it is the only one. Press Play to watch a search find it.",
		engine.Multiple: "This is one of several solutions. The instant solver took " + took + " to find it and a second one.",
	}[v.finding.Verdict]})
	if v.finding.Verdict == engine.None {
		b.UI.Say("There is no solution to show.")
	}
}

func (b *Bench) stopJudging() {
	b.verdict.job.Cancel()
	b.verdict.wanted = false
}

func (b *Bench) drawVerdict(s *picture.Scene, c *kit.Control) {
	v, p := &b.verdict, s.Palette
	title := "Checking…"
	detail := ""
	ink := p.Muted
	fill := p.Well
	buttons := []kit.Button{{Label: "Solve now", Click: b.SolveNow}}
	icon := picture.Around(s.Bounds.At(0, 0.5).Add(21, 0), 11)
	switch {
	case v.finding != nil:
		title = [...]string{engine.None: "No solution", engine.Unique: "Exactly one solution", engine.Multiple: "Several solutions"}[v.finding.Verdict]
		ink, fill = p.Warn, p.WarnSoft
		if v.finding.Verdict == engine.Unique {
			ink, fill = p.Good, p.GoodSoft
		} else if v.finding.Verdict == engine.None {
			ink = p.Bad
			fill = p.BadSoft
			buttons = nil
		}
		detail, buttons = v.finding.Detail, append(b.parts.Offers(*v.finding), buttons...)
	case !v.job.Running():
		title, detail = "Not checked", "Solve now tries again"
	case time.Since(v.asked) >= slowVerdict:
		title, detail = "Working on it…", "you can keep editing"
		buttons = append([]kit.Button{{Label: "Stop", Click: b.stopJudging}}, buttons...)
		if v.wanted {
			detail = "the answer appears when it is found"
			buttons = buttons[:1]
		}
	}
	s.Round(s.Bounds, picture.CardRadius, fill)
	switch {
	case v.finding != nil && v.finding.Verdict == engine.Unique:
		s.Tick(icon, 2, ink)
	case v.finding != nil && v.finding.Verdict == engine.None:
		s.Cross(icon.Inset(1, 1), 2, ink)
	default:
		for _, across := range [...]float32{0, 0.5, 1} {
			s.Circle(icon.At(across, 0.5), 1.9, ink)
		}
	}
	right := s.Bounds.W - 16 - c.Buttons(s, s.Bounds.Inset(6, 6), picture.Right, buttons...)
	left := 38 + s.Text(title, picture.Pt(38, icon.Center().Y), picture.Pen{Face: picture.Bold, Size: 15, Color: ink}) + 10
	s.Paragraph(detail, picture.Rect{X: left, Y: 5, W: right - left, H: s.Bounds.H - 9}, picture.Pen{Size: kit.SmallText, Color: p.Muted})
}
