// Package gui is the window: its tabs, header, menus and keys. Each tab is a
// kit.Page from a package of its own.
package gui

import (
	"slices"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"backtrack/assets"
	"backtrack/engine/document"
	"backtrack/engine/document/undo"
	"backtrack/engine/picture"
	"backtrack/gui/autosave"
	"backtrack/gui/host"
	"backtrack/gui/kit"
	"backtrack/gui/lesson"
	"backtrack/gui/listbar"
	"backtrack/gui/problempage"
	"backtrack/gui/queenspage"
	"backtrack/gui/sudokupage"
	"backtrack/gui/tab"
	"backtrack/gui/workspace"
)

// The size of the window at its first start, which fits a 1280×720 screen.
const firstWidth, firstHeight = 1220, 684

// A Window shows one of its tabs at a time.
type Window struct {
	UI *kit.UI

	tabs     []titledPage
	boards   []boardPage // by document.Kind
	lesson   *lesson.Page
	problems *problempage.Page
	current  int
	header   *header
	list     *listbar.Bar
	stage    *fyne.Container
	column   *fyne.Container
	size     fyne.Size
	text     textSize
	menus    menuBar
	system   host.System
	closed   bool
	fileState
	autosaveState
}

// fileState is the state of opening and saving files.
type fileState struct {
	opening kit.Job
	recent  []string              // replaced, never changed in place
	saving  map[*undo.Origin]bool // saves under way; true if another is wanted after it
	writing sync.WaitGroup
}

// autosaveState is the state of the autosave.
type autosaveState struct {
	folder    string
	saver     *autosave.Saver // nil while there is no autosave
	started   time.Time
	beside    []int // the slots of the windows that were open then
	reopening kit.Job
	awaited   autosave.List // the list that reopening reads
	choices   choices
	unsaved   unsaved
	warned    bool // that closing would lose work
}

// A boardPage is a tab that holds a puzzle.
type boardPage struct {
	*workspace.Workspace
	settings interface {
		Setup() tab.Setup
		SetSetup(tab.Setup)
		Step() int64
		GoTo(step int64)
	}
}

// A titledPage is a tab.
type titledPage struct {
	name      string // stored, so unlike the title it never changes; that of its document.Kind, if it has one
	title     string
	key       fyne.KeyName // with Ctrl
	page      kit.Page
	workspace *workspace.Workspace // nil unless it holds a puzzle
}

const lessonTab = "learn"

// NewWindow builds the window of an app. Post runs a function on the UI thread.
func NewWindow(app fyne.App, post func(func())) *Window {
	w := &Window{system: host.Current}
	w.text = textSize{usualTextSize, host.UserScale(app.Settings())}
	w.choices = choices{Preferences: app.Preferences(), changed: w.changed}
	w.UI = kit.NewUI(autosavedApp{app, &w.choices}, app.NewWindow(app.Metadata().Name), post)
	first := func(kind document.Kind) document.Document { return assets.Examples(kind)[0].Document() }
	sudoku := sudokupage.New(w.UI, first(document.Sudoku))
	killer := sudokupage.New(w.UI, first(document.Killer))
	queens := queenspage.New(w.UI, first(document.Queens))
	w.lesson = lesson.New(w.UI, w.takeOver)
	w.problems = problempage.New(w.UI, first(document.Problem))
	w.tabs = []titledPage{
		{document.Sudoku.String(), "Sudoku", fyne.Key1, sudoku, sudoku.Workspace},
		{document.Killer.String(), "Killer", fyne.Key2, killer, killer.Workspace},
		{document.Queens.String(), "N-Queens", fyne.Key3, queens, queens.Workspace},
		{lessonTab, "Learn", fyne.Key4, w.lesson, nil},
		{document.Problem.String(), "Problems", fyne.Key9, w.problems, w.problems.Workspace},
	}
	w.boards = []boardPage{
		{sudoku.Workspace, sudoku}, {killer.Workspace, killer}, {queens.Workspace, queens},
		{w.problems.Workspace, w.problems},
	}
	w.saving = map[*undo.Origin]bool{}

	w.header = w.newHeader()
	w.stage = container.NewStack(w.page().Content())
	w.list = listbar.New(w.UI, w.browse, w.write)
	w.column = kit.Column(0, w.stage, w.header.Container, w.list.Container, w.stage)
	w.UI.MenusChanged, w.lesson.OnChange = w.menusChanged, w.changed
	for _, b := range w.boards {
		b.OnChange, b.OnDisplace = w.changed, w.shelve
		b.OnPaste, b.OnLearn = w.paste, func() { w.show(w.tabNamed(lessonTab)) }
	}
	w.buildMenus()

	window := w.UI.Window
	window.SetPadded(false)
	sizeWatcher := kit.Arranged(func() fyne.Size { return fyne.Size{} }, w.resized)
	window.SetContent(container.NewStack(w.column, w.UI.ToastLayer(), sizeWatcher))
	window.SetOnDropped(w.dropped)
	window.Canvas().SetOnTypedKey(w.typedKey)
	window.Canvas().SetOnTypedRune(w.typedRune)
	window.SetCloseIntercept(w.Close)
	window.SetMaster()
	w.size = fyne.NewSize(firstWidth, firstHeight)
	window.Resize(w.size)
	window.CenterOnScreen()
	return w
}

// Workspace returns the workspace that holds puzzles of a kind.
func (w *Window) Workspace(kind document.Kind) *workspace.Workspace { return w.boards[kind].Workspace }

// workspace returns the workspace on show, or nil.
func (w *Window) workspace() *workspace.Workspace { return w.tabs[w.current].workspace }

// tabNamed returns the index of a tab, or of the first if none has the name.
func (w *Window) tabNamed(name string) int {
	return max(slices.IndexFunc(w.tabs, func(t titledPage) bool { return t.name == name }), 0)
}

// changed brings the list's bar, the title and the autosave up to date. A playing
// search calls it at every frame.
func (w *Window) changed() {
	b := w.workspace()
	if kit.SetVisible(w.list.Container, b != nil && w.list.Follow(b.Version())) {
		w.column.Refresh()
	}
	w.retitle()
	if w.saver != nil {
		w.saver.Touch()
	}
}

func (w *Window) resized(picture.Rect) {
	// A minimised window may have no size at all, and a presentation has the screen's.
	size := w.UI.Window.Canvas().Size()
	if w.saver != nil && size != w.size && min(size.Width, size.Height) > 0 && !w.UI.Window.FullScreen() {
		w.size = size
		w.saver.Touch()
	}
}

func (w *Window) page() kit.Page { return w.tabs[w.current].page }

// show turns to a tab. The one it leaves keeps all that it holds.
func (w *Window) show(index int) {
	if index != w.current {
		w.page().Leave()
		w.turnTo(index)
	}
}

func (w *Window) turnTo(index int) {
	w.current = index
	w.UI.FocusBoardUnlessIn(w.header.Container)
	w.stage.Objects[0] = w.page().Content()
	w.stage.Refresh()
	w.UI.Hush()
	if w.page() == w.problems {
		w.problems.Wake()
	}
	w.menusChanged()
}

// Close autosaves, stops every search and closes the window.
func (w *Window) Close() {
	w.problems.Settle()
	if w.closed || !w.mayClose() {
		return
	}
	w.closed = true
	if b := w.workspace(); b != nil {
		b.Run.Pause() // so that its step is kept
	}
	w.Suspend()
	w.list.Close()
	w.page().Leave()
	for _, b := range w.boards {
		b.Run.Reset()
	}
	w.UI.Window.Close()
}
