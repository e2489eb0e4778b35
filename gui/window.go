// Package gui is the window: its tabs, header, menus and keys. Each tab is a
// kit.Page from a package of its own.
package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"backtrack/assets"
	"backtrack/engine/format"
	"backtrack/gui/bench"
	"backtrack/gui/kit"
	"backtrack/gui/lesson"
	"backtrack/gui/queenspage"
	"backtrack/gui/sudokupage"
)

// The size of the window at its first start, which fits a 1280×720 screen.
const firstWidth, firstHeight = 1220, 684

// A Window shows one of its tabs at a time.
type Window struct {
	UI *kit.UI

	tabs    []tab
	benches map[format.Kind]*bench.Bench
	current int
	header  *kit.Control
	stage   *fyne.Container
	menus   menuBar
	opening kit.Job
}

// A tab's index is its format.Kind, if it holds a puzzle.
type tab struct {
	title string
	page  kit.Page
}

// NewWindow builds the window of an app. Post runs a function on the UI thread.
func NewWindow(app fyne.App, post func(func())) *Window {
	w := &Window{UI: kit.NewUI(app, app.NewWindow(app.Metadata().Name), post)}
	first := func(kind format.Kind) format.Document { return assets.Examples(kind)[0].Document() }
	sudoku, killer := sudokupage.New(w.UI, first(format.Sudoku)), sudokupage.New(w.UI, first(format.Killer))
	queens := queenspage.New(w.UI, first(format.Queens))
	w.tabs = []tab{{"Sudoku", sudoku}, {"Killer", killer}, {"N-Queens", queens}, {"Learn", lesson.New(w.UI, w.Open)}}
	w.benches = map[format.Kind]*bench.Bench{format.Sudoku: sudoku.Bench, format.Killer: killer.Bench, format.Queens: queens.Bench}

	w.header = kit.NewControl(w.UI, fyne.NewSize(0, headerHeight), w.drawHeader)
	w.stage = container.NewStack(w.page().Content())
	w.UI.MenusChanged = w.menusChanged
	w.buildMenus()

	window := w.UI.Window
	window.SetPadded(false)
	window.SetContent(container.NewStack(kit.Column(0, w.stage, w.header, w.stage), w.UI.ToastLayer()))
	window.Canvas().SetOnTypedKey(w.typedKey)
	window.Canvas().SetOnTypedRune(w.typedRune)
	window.SetCloseIntercept(w.Close)
	window.SetMaster()
	window.Resize(fyne.NewSize(firstWidth, firstHeight))
	window.CenterOnScreen()
	return w
}

// Bench returns the bench that holds puzzles of a kind.
func (w *Window) Bench(kind format.Kind) *bench.Bench { return w.benches[kind] }

func (w *Window) page() kit.Page { return w.tabs[w.current].page }

// show turns to a tab. The one it leaves keeps all that it holds.
func (w *Window) show(index int) {
	if index == w.current {
		return
	}
	w.page().Leave()
	w.current = index
	w.stage.Objects[0] = w.page().Content()
	w.stage.Refresh()
	w.UI.Hush()
	w.menusChanged()
}

// Open puts a document on its tab and turns to that.
func (w *Window) Open(doc format.Document) {
	w.show(int(doc.Kind))
	w.benches[doc.Kind].Load(doc)
}

// Close stops every search and closes the window.
func (w *Window) Close() {
	w.page().Leave()
	for _, b := range w.benches {
		b.Run.Reset()
	}
	w.UI.Window.Close()
}
