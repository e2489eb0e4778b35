package problempage

import (
	"context"
	"strings"

	"backtrack/engine"
	"backtrack/engine/csp"
	"backtrack/engine/csp/instant"
	"backtrack/engine/words"
	"backtrack/gui/kit"
	"backtrack/gui/workspace"
)

// mostNamed is how many constraints of a conflict are listed. All of them are lit.
const mostNamed = 60

// why is the sheet for a problem that has no solution.
type why struct {
	job      kit.Job
	problem  *csp.Problem
	conflict []int // constraints, by index
	err      error
}

func (p *Page) explain() {
	p.settle()
	if finding := p.Finding(); finding == nil || finding.Verdict != engine.None {
		p.UI.Say("Only a problem with no solution has something to explain.")
		return
	}
	w := &why{problem: p.graph.problem.Problem}
	w.job.Start(p.UI, func(ctx context.Context, _ kit.Report) func() {
		conflict, err := instant.Why(ctx, w.problem)
		return func() {
			w.conflict = conflict
			w.err = err
			p.RefreshSheet()
		}
	})
	p.leaveText()
	p.OpenSheet(w)
}

func (w *why) Title() string { return "Why there is no solution" }

func (w *why) Closed() { w.job.Cancel() }

func (w *why) Blocks() []workspace.Block {
	var summary string
	switch count := len(w.conflict); {
	case w.job.Running():
		return []workspace.Block{{Text: "Looking for constraints that cannot all hold…", Tone: workspace.Quiet}}
	case w.err != nil:
		return []workspace.Block{{Text: kit.Sentence(w.err.Error()), Tone: workspace.Bad}}
	case count == 0:
		return []workspace.Block{{Text: "A variable has no values to take."}}
	case count == 1:
		summary = "This constraint cannot hold, whatever the others say."
	default:
		summary = "These " + words.Of(count, "constraint") + " cannot all hold. Without any one of them, the rest can."
	}
	var lines []string
	for _, constraint := range w.conflict[:min(len(w.conflict), mostNamed)] {
		lines = append(lines, instant.Describe(w.problem, constraint))
	}
	if more := len(w.conflict) - mostNamed; more > 0 {
		lines = append(lines, "and "+words.Count(more)+" more")
	}
	return []workspace.Block{{Text: summary}, {Text: strings.Join(lines, "\n"), Tone: workspace.Bad}}
}
