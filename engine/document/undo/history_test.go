package undo_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/document"
	"backtrack/engine/document/undo"
	"backtrack/engine/sudoku"
)

func titled(title string) document.Document {
	doc := document.FromSudoku(sudoku.New(4))
	doc.Title = title
	return doc
}

func retitle(h *undo.History, title string) bool {
	return h.Edit(func(doc *document.Document) { doc.Title = title })
}

func titles(h undo.History) (all []string) {
	for _, v := range h.Versions {
		all = append(all, v.Document.Title)
	}
	return all
}

func TestAnEditReplacesWhatWasUndone(t *testing.T) {
	h := undo.New(titled("a"))
	require.False(t, h.Undo())
	require.False(t, retitle(&h, "a"))
	require.True(t, retitle(&h, "b"))
	require.False(t, h.Redo())
	before := h
	require.True(t, h.Undo())
	require.True(t, retitle(&h, "c"))
	require.Equal(t, []string{"a", "c"}, titles(h))
	require.Equal(t, []string{"a", "b"}, titles(before), "a copy must stay as it was")
}

func TestOnlyTheLatestChangesAreKept(t *testing.T) {
	h := undo.New(titled("first"))
	for i := range undo.Limit + 5 {
		retitle(&h, strconv.Itoa(i))
	}
	undone := 0
	for h.Undo() {
		undone++
	}
	require.Equal(t, undo.Limit, undone)
	require.Equal(t, "4", h.Current().Document.Title)
}

func TestUndoingALoadLeavesItsFileBehind(t *testing.T) {
	h := undo.New(titled("a"))
	retitle(&h, "b")
	require.True(t, h.Load(titled("c"), undo.Origin{Path: "c.backtrack"}), "b was not saved")
	require.False(t, h.Load(titled("d"), undo.Origin{}))
	h.Undo()
	require.Equal(t, "c.backtrack", h.Current().Origin.Path)
	h.Undo()
	require.Empty(t, h.Current().Origin.Path)
	require.True(t, h.Current().Unsaved)
}

func TestAnEditDuringASaveStaysUnsaved(t *testing.T) {
	h := undo.New(titled("a"))
	retitle(&h, "b")
	written := h.Current()
	retitle(&h, "c")
	h.Saved(written, "b.backtrack", "digest")
	require.Equal(t, undo.Origin{Path: "b.backtrack", Digest: "digest"}, *h.Current().Origin)
	require.True(t, h.Current().Unsaved)
	h.Undo()
	require.False(t, h.Current().Unsaved)
}

func TestBrowsingTakesOneStepAndKeepsEdits(t *testing.T) {
	h := undo.New(titled("a"))
	browse := func(index int) { h.Browse(titled(strconv.Itoa(index)), undo.Origin{List: "list", Index: index}) }
	browse(0)
	browse(1)
	retitle(&h, "edited")
	browse(2)
	browse(1)
	require.Equal(t, []string{"a", "1", "edited", "edited"}, titles(h))

	restored, err := h.Store().Restore(document.Sudoku)
	require.NoError(t, err)
	require.Equal(t, h, restored)
	_, err = h.Store().Restore(document.Queens)
	require.Error(t, err)
}
