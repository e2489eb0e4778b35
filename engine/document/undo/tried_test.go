package undo_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/document/undo"
	"backtrack/engine/queens"
)

func TestAPlayersQueensAreStoredApartFromTheGivenOnes(t *testing.T) {
	const file = `{"backtrack": 2, "kind": "queens", "size": 4, "queens": "r1c2", "tried": "r2c4"}`
	var want document.Document
	require.NoError(t, json.Unmarshal([]byte(file), &want))
	h := undo.New(document.FromQueens(queens.Puzzle{N: 4, Placed: []engine.Square{{Col: 1}}}))
	require.True(t, h.Edit(func(doc *document.Document) { doc.Tried = []engine.Square{{Row: 1, Col: 3}} }))
	require.Equal(t, want, h.Current().Document)
	text, err := json.Marshal(want)
	require.NoError(t, err)
	require.JSONEq(t, file, string(text))

	text, err = json.Marshal(h.Store())
	require.NoError(t, err)
	var kept undo.Stored
	require.NoError(t, json.Unmarshal(text, &kept))
	restored, err := kept.Restore(document.Queens)
	require.NoError(t, err)
	require.Equal(t, want, restored.Current().Document)
	require.True(t, restored.Undo())
	require.False(t, restored.Current().Document.Played())
}
