package gui_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"backtrack/assets"
	"backtrack/engine/document"
	"backtrack/gui/tab"
)

// pressShortcuts presses every shortcut of the main menu that has one of some keys.
func (a app) pressShortcuts(keys ...fyne.KeyName) {
	var press func([]*fyne.MenuItem)
	press = func(items []*fyne.MenuItem) {
		for _, item := range items {
			if item.ChildMenu != nil {
				press(item.ChildMenu.Items)
			}
			shortcut, bound := item.Shortcut.(fyne.KeyboardShortcut)
			for _, key := range keys {
				if bound && shortcut.Key() == key && item.Action != nil {
					item.Action()
				}
			}
		}
	}
	for _, menu := range a.UI.Window.MainMenu().Items {
		press(menu.Items)
	}
}

func TestNoKeyShowsTheAnswerOfAGameOrChangesItsPuzzle(t *testing.T) {
	a := start(t)
	a.Choose("Examples", "Two solutions")
	a.See("Several solutions")
	board := a.Workspace(document.Sudoku)
	puzzle := a.copied()
	a.Press(fyne.KeyF4)
	a.Until("the verdict", func() bool { return board.Finding() != nil })
	keys := []fyne.KeyName{
		fyne.KeySpace, fyne.KeyEnd, fyne.KeyHome, fyne.KeyPageDown, fyne.KeyPageUp, fyne.KeyReturn, fyne.KeyEscape,
	}
	a.Press(keys...)
	a.pressShortcuts(append(keys, fyne.KeyE, fyne.KeyG, fyne.KeyL, fyne.Key5, fyne.Key6, fyne.Key7, fyne.Key8)...)
	require.Equal(t, tab.Play, board.Mode())
	require.Nil(t, board.Sheet())
	require.Equal(t, puzzle, a.copied())
	require.False(t, a.Shows("Solve now"))
	for range 81 {
		a.Type("1")
		a.Press(fyne.KeyRight)
	}
	require.Equal(t, puzzle, board.Document().Sudoku.Givens.String())
}

func TestANewPuzzleOpensInTheModeYouAreIn(t *testing.T) {
	for _, mode := range []tab.Mode{tab.Edit, tab.Watch, tab.Play} {
		a := start(t)
		a.Choose("View", mode.Title())
		a.open(newspaper)
		require.Equal(t, mode, a.Workspace(document.Sudoku).Mode())
		a.Open(assets.Examples(document.Killer)[0].Document())
		require.Equal(t, mode, a.Workspace(document.Killer).Mode())
	}
}

func TestAnEmptyBoardInvites(t *testing.T) {
	a := start(t)
	a.Choose("File", "Empty board")
	a.Until("the verdict", func() bool { return a.Workspace(document.Sudoku).Finding() != nil })
	require.False(t, a.Shows("Several solutions"))
	a.App.Clipboard().SetContent(newspaper)
	a.Click("Paste a puzzle")
	a.See("Exactly one solution")
	a.Choose("File", "Empty board")
	a.Click("Learn how")
	a.See("Next page")
}

func TestOnlyTheFirstStartWelcomes(t *testing.T) {
	folder := t.TempDir()
	a := resume(t, folder)
	a.See("New here?")
	a.Type("7")
	require.EqualValues(t, 7, a.Workspace(document.Sudoku).Document().Sudoku.Givens[0])
	require.False(t, a.Shows("New here?"))
	a.Close()
	require.False(t, resume(t, folder).Shows("New here?"))
}

func TestEveryModeFitsASmallScreenRoundALargeBoard(t *testing.T) {
	a := start(t)
	for _, size := range []fyne.Size{{Width: 960, Height: 480}, {Width: 1024, Height: 710}} {
		a.UI.Window.Resize(size)
		for _, title := range []string{"Sudoku", "Killer", "N-Queens"} {
			a.Choose("View", title)
			for _, mode := range []tab.Mode{tab.Edit, tab.Watch, tab.Play} {
				a.Choose("View", mode.Title())
				require.Equal(t, size, size.Max(a.UI.Window.Content().MinSize()), "%s in %v", title, mode)
				require.Greater(t, a.At(0.2, 0.4).Size().Height, size.Height*0.6, "%s in %v", title, mode)
			}
		}
	}
}

func TestAPresentationLastsFromTabToTab(t *testing.T) {
	a := start(t)
	a.See("Erase")
	a.Press(fyne.KeyF5)
	require.False(t, a.Shows("Erase"))
	a.Choose("View", "N-Queens")
	require.True(t, a.UI.Window.FullScreen())
	a.Press(fyne.KeyEscape)
	require.False(t, a.UI.Window.FullScreen())
	a.Choose("View", "Sudoku")
	a.See("Erase")
}
