package undo_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/document"
	"backtrack/engine/document/undo"
	"backtrack/engine/sudoku"
)

func TestAGameIsStoredWholeAndUndoKeepsItsEffort(t *testing.T) {
	h := undo.New(document.FromSudoku(sudoku.New(4)))
	for i := range 4 {
		h.Edit(func(doc *document.Document) { *doc.Layers()[i] = document.Layer{15: 1 << i} })
		h.SetEffort(document.Effort{Seconds: 10 * i, Hints: i})
	}
	h.Edit(func(doc *document.Document) { doc.Struck = []document.Combination{{Cell: 3, Digits: 5}} })

	text, err := json.Marshal(h.Store())
	require.NoError(t, err)
	var kept undo.Stored
	require.NoError(t, json.Unmarshal(text, &kept))
	restored, err := kept.Restore(document.Sudoku)
	require.NoError(t, err)
	require.Equal(t, h, restored)

	for h.Undo() {
		require.Equal(t, document.Effort{Seconds: 30, Hints: 3}, h.Current().Document.Effort)
	}
	require.False(t, h.Current().Document.Played())
}
