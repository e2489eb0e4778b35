package sudokupage

import (
	"context"
	"slices"

	"backtrack/engine/board"
	"backtrack/engine/format"
	"backtrack/engine/sudoku"
	"backtrack/engine/sudoku/explain"
	"backtrack/gui/bench"
	"backtrack/gui/kit"
)

// why is the sheet for a puzzle with no solution: a conflict, and the fixes.
type why struct {
	page          *Page
	finder, fixer kit.Job
	conflict      *explain.Conflict
	fixes         []explain.Fix
}

func openWhy(p *Page) {
	w, puzzle := &why{page: p}, p.puzzle()
	w.finder.Start(p.UI, func(ctx context.Context, report kit.Report) func() {
		showing := func(conflict explain.Conflict) func() {
			return func() {
				w.conflict = &conflict
				p.RefreshSheet()
			}
		}
		conflict, err := explain.Why(ctx, puzzle)
		if err == nil && conflict.Loose {
			report(showing(conflict))
			conflict, err = explain.Tighten(ctx, puzzle, conflict)
		}
		if err != nil {
			return p.CloseSheet
		}
		return showing(conflict)
	})
	w.fixer.Start(p.UI, func(ctx context.Context, report kit.Report) func() {
		var fixes []explain.Fix
		showing := func(found []explain.Fix) func() {
			return func() {
				w.fixes = found
				p.RefreshSheet()
			}
		}
		_ = explain.Fixes(ctx, puzzle, func(fix explain.Fix) { // fails only when cancelled
			fixes = append(fixes, fix)
			report(showing(slices.Clip(fixes)))
		})
		return showing(fixes)
	})
	p.OpenSheet(w)
}

func (w *why) Title() string { return "Why there is no solution" }

func (w *why) Closed() {
	w.finder.Cancel()
	w.fixer.Cancel()
}

func (w *why) mark(b *board.Sudoku) {
	if b.Entries, b.Notes, b.Marks = nil, nil, (board.SudokuMarks{}); w.conflict != nil {
		b.Marks = board.SudokuMarks{Faulty: w.conflict.Givens, BadCages: w.conflict.Cages, Explained: true}
	}
}

func (w *why) Blocks() []bench.Block {
	conflict := bench.Block{Text: "Looking for the clues that cannot hold together…", Tone: bench.Quiet}
	if w.conflict != nil {
		if conflict = (bench.Block{Text: w.conflict.String()}); w.conflict.Loose {
			conflict.Text += " Still checking…"
		}
	}
	fixes := bench.Block{Heading: "Fix the typo", Text: "Each of these single changes leaves exactly one solution. The likeliest come first."}
	switch {
	case w.fixer.Running() && len(w.fixes) == 0:
		fixes.Text, fixes.Tone = "Looking for single changes that leave exactly one solution…", bench.Quiet
	case w.fixer.Running():
		fixes.Text += " Still looking for more…"
	case len(w.fixes) == 0:
		fixes.Text = "No single change leaves exactly one solution. Either more than one clue is wrong, or some are missing too. At least one of the marked clues must change."
	}
	for _, fix := range w.fixes {
		fixes.Buttons = append(fixes.Buttons, kit.Button{Label: fix.String(), Click: func() { w.page.apply(fix) }})
	}
	return []bench.Block{conflict, fixes}
}

// apply makes fixes to the puzzle, as one change.
func (p *Page) apply(fixes ...explain.Fix) {
	p.edit(func(doc *format.Document) {
		for _, fix := range fixes {
			if doc.Sudoku = fix.Apply(doc.Sudoku); fix.Cage == sudoku.NoCage {
				doc.Entries[fix.Cell], doc.Notes[fix.Cell] = sudoku.Empty, 0
			}
		}
	})
	p.point(fixes[0].Cell)
}
