package sudokupage

import (
	"context"
	"slices"

	"backtrack/engine/sudoku/diagnose"
	"backtrack/gui/kit"
	"backtrack/gui/workspace"
)

// typo is the part of a sheet that offers the single changes to a clue that leave
// exactly one solution.
type typo struct {
	page   *Page
	job    kit.Job
	sought bool
	fixes  []diagnose.Fix
}

// seek looks for the fixes, and shows each as it is found.
func (t *typo) seek() {
	puzzle := t.page.puzzle()
	t.sought = true
	t.job.Start(t.page.UI, func(ctx context.Context, report kit.Report) func() {
		var fixes []diagnose.Fix
		showing := func(found []diagnose.Fix) func() {
			return func() {
				t.fixes = found
				t.page.RefreshSheet()
			}
		}
		_ = diagnose.Fixes(ctx, puzzle, func(fix diagnose.Fix) { // fails only when cancelled
			fixes = append(fixes, fix)
			report(showing(slices.Clip(fixes)))
		})
		return showing(fixes)
	})
	t.page.RefreshSheet()
}

// block returns the fixes so far. If there are none, the advice follows.
func (t *typo) block(heading, advice string) workspace.Block {
	block := workspace.Block{
		Heading: heading,
		Text:    "Each of these single changes leaves exactly one solution. The likeliest come first.",
	}
	switch {
	case !t.sought:
		block.Text = "One mistyped clue can leave several solutions. On a grid this large, finding it may take long."
		block.Buttons = []kit.Button{{Label: "Look for a typo", Click: t.seek}}
	case t.job.Running() && len(t.fixes) == 0:
		block.Text = "Looking for single changes that leave exactly one solution…"
		block.Tone = workspace.Quiet
	case t.job.Running():
		block.Text += " Still looking for more…"
	case len(t.fixes) == 0:
		block.Text = "No single change leaves exactly one solution. " + advice
	}
	for _, fix := range t.fixes {
		block.Buttons = append(block.Buttons, kit.Button{Label: fix.String(), Click: func() { t.page.apply(fix) }})
	}
	return block
}
