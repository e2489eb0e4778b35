package tab_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/document"
	"backtrack/engine/document/undo"
	"backtrack/engine/sudoku"
	"backtrack/gui/tab"
)

// listened returns a tab with an empty 4×4, and the changes that it has sent.
func listened() (*tab.Live, *[]tab.Change) {
	live := tab.NewLive(document.FromSudoku(sudoku.New(4)))
	changes := new([]tab.Change)
	live.OnChange = func(change tab.Change) { *changes = append(*changes, change) }
	return live, changes
}

func give(doc *document.Document) { doc.Sudoku.Givens[0] = 1 }

func TestEachChangeSendsOneEventAndNoChangeSendsNone(t *testing.T) {
	live, changes := listened()
	require.NoError(t, live.Undo())
	live.SetMode(tab.Watch)
	for _, want := range []bool{true, false} {
		changed, err := live.Edit(give)
		require.NoError(t, err)
		require.Equal(t, want, changed)
	}
	require.NoError(t, live.Undo())
	require.NoError(t, live.Redo())
	require.NoError(t, live.Redo())
	live.SetMode(tab.Edit)
	live.Load(document.FromSudoku(sudoku.New(6)), undo.Origin{})
	live.Saved(live.Version(), "a.backtrack", "aa")

	var causes []tab.Cause
	for _, change := range *changes {
		causes = append(causes, change.Cause)
	}
	require.Equal(t, []tab.Cause{tab.Edited, tab.Undone, tab.Undone, tab.Switched, tab.Loaded, tab.Saved}, causes)
	switched, loaded := (*changes)[3], (*changes)[4]
	require.Equal(t, tab.Watch, switched.From)
	require.True(t, loaded.Displaced)
	require.Equal(t, "1...............", loaded.Before.Sudoku.Givens.String())
}

func TestOnlySetModeChangesTheMode(t *testing.T) {
	live, _ := listened()
	live.OfferPlay()
	for _, mode := range live.Modes() {
		live.SetMode(mode)
		live.Load(document.FromSudoku(sudoku.New(6)), undo.Origin{})
		live.Browse(document.FromSudoku(sudoku.New(9)), undo.Origin{List: "aa"})
		require.NoError(t, live.Undo())
		live.SetHistory(undo.New(document.FromSudoku(sudoku.New(4))))
		require.Equal(t, mode, live.Mode())
	}
}

func TestAModeThatIsNotOfferedIsRefused(t *testing.T) {
	live, changes := listened()
	live.SetMode(tab.Play)
	require.Equal(t, tab.Watch, live.Mode())
	require.Empty(t, *changes)
}

func TestAGameTakesEntriesAndNoGivens(t *testing.T) {
	live, _ := listened()
	live.OfferPlay()
	live.SetMode(tab.Play)
	_, err := live.Edit(give)
	require.ErrorIs(t, err, tab.ErrLocked)
	require.Len(t, live.History().Versions, 1)

	_, err = live.Edit(func(doc *document.Document) { doc.Entries = append(make(sudoku.Grid, 15), 2) })
	require.NoError(t, err)
	require.Equal(t, 1, live.Document().Entries.Filled())
	require.Zero(t, live.Document().Sudoku.Givens.Filled())
}

func TestAGameUndoesLoadsButNoEditOfItsPuzzle(t *testing.T) {
	live, _ := listened()
	live.OfferPlay()
	_, err := live.Edit(give)
	require.NoError(t, err)
	live.SetMode(tab.Play)
	live.Load(document.FromSudoku(sudoku.New(6)), undo.Origin{})
	require.NoError(t, live.Undo())
	require.ErrorIs(t, live.Undo(), tab.ErrLocked)
	require.Equal(t, "1...............", live.Document().Sudoku.Givens.String())
}
