package workspace

import (
	"context"
	"time"

	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/picture"
	"backtrack/engine/words"
	"backtrack/gui/kit"
	"backtrack/gui/watch"
)

// slowVerdict is how long a verdict may take before the banner says it is working.
const slowVerdict = 200 * time.Millisecond

// A Finding is the instant solver's answer about a document.
type Finding struct {
	document.Answer
	Detail string // what it is about, such as "30 givens"
	Took   time.Duration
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
func (w *Workspace) Finding() *Finding { return w.verdict.finding }

func (w *Workspace) judge() {
	v := &w.verdict
	work := w.parts.Judge()
	v.finding = nil
	v.wanted = false
	v.asked = time.Now()
	v.job.Start(w.UI, func(ctx context.Context, report kit.Report) func() {
		var found func()
		work(ctx, func(finding Finding) {
			found = func() { w.found(finding) }
			report(found)
		})
		return found
	})
	v.banner.Refresh()
	w.UI.After(slowVerdict, v.banner.Refresh)
}

func (w *Workspace) found(finding Finding) {
	w.verdict.finding = &finding
	if w.verdict.wanted {
		w.SolveNow()
	}
	w.verdict.banner.Refresh()
}

// SolveNow shows the instant solver's answer, as soon as there is one.
func (w *Workspace) SolveNow() {
	w.parts.Settle()
	v := &w.verdict
	if v.finding == nil && !v.job.Running() {
		w.judge()
	}
	w.Run.Reset()
	v.banner.Refresh()
	v.wanted = v.finding == nil
	if v.wanted {
		return
	}
	took := words.Time(v.finding.Took)
	w.Run.SetRest(watch.Rest{Solved: v.finding.Verdict != engine.None, Sentence: [...]string{
		engine.None: "The instant solver took " + took + " to prove that there is no solution.",
		engine.Unique: "The instant solver took " + took + " to find this solution " +
			"and prove that it is the only one. Press Play to watch a search find it.",
		engine.Multiple: "This is one of several solutions. " +
			"The instant solver took " + took + " to find it and a second one.",
	}[v.finding.Verdict]})
	if v.finding.Verdict == engine.None {
		w.UI.Say("There is no solution to show.")
	}
}

func (w *Workspace) stopJudging() {
	w.verdict.job.Cancel()
	w.verdict.wanted = false
}

func (w *Workspace) drawVerdict(s *picture.Scene, c *kit.Control) {
	v, p := &w.verdict, s.Palette
	title := "Checking…"
	detail := ""
	ink := p.Muted
	fill := p.Well
	buttons := []kit.Button{{Label: "Solve now", Click: w.SolveNow}}
	icon := picture.Around(s.Bounds.At(0, 0.5).Add(21, 0), 11)
	switch {
	case v.finding != nil:
		switch v.finding.Verdict {
		case engine.Unique:
			title = "Exactly one solution"
			ink, fill = p.Good, p.GoodSoft
		case engine.Multiple:
			title = "Several solutions"
			ink, fill = p.Warn, p.WarnSoft
		case engine.None:
			title = "No solution"
			ink, fill = p.Bad, p.BadSoft
			buttons = nil
		}
		detail = v.finding.Detail
		buttons = append(w.parts.Offers(*v.finding), buttons...)
	case !v.job.Running():
		title, detail = "Not checked", "Solve now tries again"
	case time.Since(v.asked) >= slowVerdict:
		title, detail = "Working on it…", "you can keep editing"
		buttons = append([]kit.Button{{Label: "Stop", Click: w.stopJudging}}, buttons...)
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
	pen := picture.Pen{Face: picture.Bold, Size: 15, Color: ink}
	left := 38 + s.Text(title, picture.Pt(38, icon.Center().Y), pen) + 10
	rest := picture.Rect{X: left, Y: 5, W: right - left, H: s.Bounds.H - 9}
	s.Paragraph(detail, rest, picture.Pen{Size: kit.SmallText, Color: p.Muted})
}
