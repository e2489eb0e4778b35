package assets_test

import (
	"testing"

	"backtrack/assets"
	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/enginetest"
	"backtrack/engine/queens"
	"backtrack/engine/sudoku"
)

func TestExamplesHaveTheSolutionsTheyClaim(t *testing.T) {
	claimed := map[string]int64{
		"4×4 with two clues": 12, "No solution": 0, "Two solutions": 2,
		"Eight queens": 92, "Four queens": 2, "Three queens": 0, "Nauck's puzzle": 2, "A hidden dead end": 0,
	}
	for _, kind := range []document.Kind{document.Sudoku, document.Killer, document.Queens} {
		for _, example := range assets.Examples(kind) {
			doc := example.Document()
			want, listed := claimed[example.Title]
			if !listed {
				want = 1
			}
			var got int64
			switch {
			case kind != document.Queens:
				got, _ = sudoku.Count(t.Context(), doc.Sudoku, 100)
			case listed:
				totals, _ := queens.Count(t.Context(), doc.Queens, queens.CountOptions{})
				got = int64(totals.All)
			default:
				continue
			}
			if got != want || doc.Kind != kind || example.About == "" {
				t.Errorf("%s: a %v with %d solutions, want a %v with %d", example.Title, doc.Kind, got, kind, want)
			}
		}
	}
}

func TestTheFirstExamplesBacktrackAndAreShort(t *testing.T) {
	for _, example := range assets.Examples(document.Sudoku)[:2] {
		s := enginetest.Search(example.Document().Sudoku, engine.Backtracking)
		if solved, _ := s.Solve(t.Context()); !solved || s.Peek().Backtracks < 5 || s.Peek().Steps > 500 {
			t.Errorf("%s: %+v", example.Title, s.Peek().Counters)
		}
	}
}
