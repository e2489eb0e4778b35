package queenspage

import (
	"context"
	"fmt"

	"backtrack/engine"
	"backtrack/engine/queens"
	"backtrack/gui/kit"
	"backtrack/gui/workspace"
)

// mostLifts is how many queens of a conflict get a button of their own.
const mostLifts = 40

// why is the sheet for a position that cannot be completed.
type why struct {
	page     *Page
	job      kit.Job
	conflict []engine.Square
}

func (p *Page) explain() {
	if finding := p.Finding(); finding == nil || finding.Verdict != engine.None {
		p.UI.Say("Only a position with no solution has something to explain.")
		return
	}
	w, puzzle := &why{page: p}, p.puzzle()
	w.job.Start(p.UI, func(ctx context.Context, _ kit.Report) func() {
		conflict, _ := queens.Why(ctx, puzzle) // fails only when cancelled
		return func() {
			w.conflict = conflict
			p.RefreshSheet()
		}
	})
	p.OpenSheet(w)
}

func (w *why) Title() string { return "Why there is no solution" }

func (w *why) Closed() { w.job.Cancel() }

func (w *why) Blocks() []workspace.Block {
	var block workspace.Block
	switch count := len(w.conflict); {
	case w.job.Running():
		block = workspace.Block{Text: "Looking for the queens that cannot be completed…", Tone: workspace.Quiet}
	case count == 0:
		block.Text = fmt.Sprintf("Even the empty board has none: wherever %d queens stand on it, "+
			"two attack each other. Only N = 2 and N = 3 are like this.", w.page.puzzle().N)
	case count == 1:
		block.Text = fmt.Sprintf("No solution has a queen on %v, whatever else is placed.", w.conflict[0])
	case count == 2 && queens.Attacks(w.conflict[0], w.conflict[1]):
		block.Text = fmt.Sprintf("The queens on %v and %v attack each other.", w.conflict[0], w.conflict[1])
	case count == 2:
		block.Text = fmt.Sprintf("No solution has queens on both %v and %v, though either alone can be completed.",
			w.conflict[0], w.conflict[1])
	default:
		block.Text = fmt.Sprintf("No solution has all %d marked queens, though any %d of them can be completed.",
			count, count-1)
	}
	for _, queen := range w.conflict[:min(len(w.conflict), mostLifts)] {
		block.Buttons = append(block.Buttons, kit.Button{
			Label: "Lift " + queen.String(), Click: func() { w.page.remove(queen) },
		})
	}
	return []workspace.Block{block}
}
