package undo_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/document"
	"backtrack/engine/document/undo"
	"backtrack/engine/sudoku"
)

func TestUndoKeepsEveryRuleAndTheAutosaveLeavesNoneOut(t *testing.T) {
	for want, add := range map[string]func(*sudoku.Puzzle){
		"unheard-of": func(p *sudoku.Puzzle) { p.Clues[0].Kind = "unheard-of" },
		"regions":    func(p *sudoku.Puzzle) { p.Regions = slices.Repeat([]int{sudoku.NoRegion}, 16) },
	} {
		before := sudoku.New(4)
		before.Clues = []sudoku.Clue{{Kind: sudoku.Cage, Cells: []int{0, 1}, Value: 3}}
		after := before.Clone()
		add(&after)

		h := undo.New(document.FromSudoku(before))
		require.True(t, h.Edit(func(doc *document.Document) { add(&doc.Sudoku) }))
		require.True(t, h.Undo())
		require.Equal(t, before, h.Current().Document.Sudoku)
		require.True(t, h.Redo())
		require.Equal(t, after, h.Current().Document.Sudoku)

		_, err := json.Marshal(h.Store())
		require.ErrorContains(t, err, want)
	}
}
