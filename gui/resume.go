package gui

import (
	"context"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/replay/listing"
	"backtrack/gui/autosave"
	"backtrack/gui/files"
	"backtrack/gui/kit"
	"backtrack/gui/tab"
)

// mostReplayed is the latest step at which a search is reopened. The player's
// goroutine has to make every step before it again.
const mostReplayed = 10_000_000

// Resume puts the window back as the autosave in a folder has it, and keeps that
// up to date until Suspend. Call it before the window is shown.
func (w *Window) Resume(folder string) {
	start := autosave.Begin(folder)
	w.folder, w.beside = folder, start.Busy
	w.restore(start.State)
	if len(start.State.Boards) == 0 {
		w.workspace().Welcome()
	}
	if len(start.Notices) > 0 {
		w.UI.Alert("About the autosave", strings.Join(start.Notices, "\n\n"))
	}
	if start.Slot == nil {
		return
	}
	w.keep(start.Slot)
	w.UI.App.Lifecycle().SetOnEnteredForeground(w.listUnsaved) // another copy may have added to it
	for _, other := range autosave.Slots(folder) {
		if other.Number != start.Slot.Number && start.State.Overlapped(other) && other.Idle() {
			w.UI.Offer("Another window was open last time. Its boards are under File › Unsaved work.",
				kit.Button{Label: "Show them", Click: func() { w.switchTo(other) }})
			break
		}
	}
}

// Suspend ends any program of the user's and writes the autosave for the last time.
// Fyne ends its loop by itself on a signal, without closing the window, so call this
// once that has returned.
func (w *Window) Suspend() {
	for _, b := range w.boards {
		b.EndProgram()
	}
	w.problems.Settle()
	w.writing.Wait()
	if w.saver != nil {
		if err := w.saver.Flush(); err != nil {
			fyne.LogError("The last changes were not autosaved", err)
		}
		w.saver.Close()
		w.saver = nil
	}
}

func (w *Window) keep(slot *autosave.Slot) {
	w.started = time.Now().Truncate(time.Second)
	w.saver = autosave.NewSaver(autosave.Thread{Post: w.UI.Post, After: w.UI.After}, slot, w.state, func(err error) {
		w.retitle()
		if err != nil {
			w.UI.Alert("Your work is not being autosaved", err.Error()+
				".\n\nThe last autosave is whole, and Backtrack keeps trying. "+
				"Until then, File › Save As can keep a board elsewhere.")
		} else {
			w.warned = false
			w.UI.Say("Your work is being autosaved again.")
		}
	})
	w.saver.Touch()
	w.listUnsaved()
}

// switchTo takes over all that another window left, and leaves this one's work in
// its place in the menu.
func (w *Window) switchTo(slot autosave.Slot) {
	err := slot.Take()
	var state autosave.State
	if err == nil {
		state, err = slot.Read()
		if err == nil {
			err = w.saver.Flush()
		}
		if err != nil {
			slot.Release()
		}
	}
	if err != nil {
		w.UI.Alert("Cannot show that window's work", err.Error())
		return
	}
	w.saver.Close()
	w.unsaved.windows = nil
	w.page().Leave()
	w.restore(state)
	w.keep(&slot)
	w.UI.Say("The boards that were here are now under File › Unsaved work.")
}

// mayClose is false, once, if closing would lose work that cannot be autosaved.
func (w *Window) mayClose() bool {
	unsaved := slices.ContainsFunc(w.boards, func(b boardPage) bool { return b.Version().Unsaved })
	if w.warned || !unsaved || w.folder == "" || w.saver != nil && w.saver.Flush() == nil {
		return true
	}
	w.warned = true
	w.UI.Alert("Closing would lose your work", "It cannot be autosaved. Keep it elsewhere with File › Save As, "+
		"or close the window again to quit anyway.")
	return false
}

func (w *Window) state() autosave.State {
	state := autosave.State{
		Started: w.started, Beside: w.beside,
		Tab:   w.tabs[w.current].name,
		Width: w.size.Width, Height: w.size.Height,
		Theme: string(w.UI.Appearance()), Language: w.UI.Language().String(),
		Recent: w.recent, Choices: w.choices.values,
		Lesson: w.lesson.Progress(),
		List:   w.awaited,
		Boards: map[document.Kind]tab.State{},
	}
	if !w.reopening.Running() {
		source, index := w.list.Place()
		state.List = autosave.List{Path: source.Path, Digest: source.Digest, Index: index, Text: source.Text}
	}
	for kind, page := range w.boards {
		state.Boards[document.Kind(kind)] = tab.State{
			Setup: page.settings.Setup(), History: page.History(), Step: page.step(),
		}
	}
	return state
}

func (w *Window) restore(state autosave.State) {
	const largest = 8192
	if state.Theme != "" {
		w.UI.SetAppearance(kit.Appearance(state.Theme))
	}
	w.UI.SetLanguage(listing.LanguageNamed(state.Language))
	w.restoreTextSize(state.Choices)
	if size := fyne.NewSize(state.Width, state.Height); min(size.Width, size.Height) > 0 {
		w.size = size.Min(fyne.NewSquareSize(largest))
		w.UI.Window.Resize(w.size)
	}
	for kind, board := range state.Boards {
		w.boards[kind].restore(board)
	}
	w.recent, w.choices.values = state.Recent, state.Choices
	w.lesson.SetProgress(state.Lesson)
	w.turnTo(w.tabNamed(state.Tab))
	w.reopen(state.List)
}

// step returns where the search is paused. One that plays counts as not begun, or
// every frame would be a change to write. So does a program's run, which is not kept.
func (b boardPage) step() int64 {
	if b.Run.Playing() || b.Run.Strategy() == engine.Program {
		return 0
	}
	return b.settings.Step()
}

func (b boardPage) restore(board tab.State) {
	b.SetHistory(board.History)
	b.settings.SetSetup(board.Setup)
	// Moving the search would switch to Watch and commit a draft.
	movable := board.Setup.Mode == tab.Watch && len(board.Setup.Draft.Cells) == 0
	if movable && board.Step > 0 && board.Step <= mostReplayed {
		b.settings.GoTo(board.Step)
	}
}

// reopen reads the list that was open, behind the board that was on show.
func (w *Window) reopen(kept autosave.List) {
	w.list.Close()
	w.reopening.Cancel()
	if kept.Digest == "" {
		return
	}
	w.awaited = kept
	w.reopening.Start(w.UI, func(ctx context.Context, _ kit.Report) func() {
		var source files.Source
		var err error
		if kept.Path == "" {
			source, err = files.Text(ctx, kept.Text)
		} else {
			source, err = files.Open(ctx, kept.Path)
		}
		return func() {
			w.awaited = autosave.List{}
			if err != nil {
				w.giveUpList(err)
			} else {
				w.list.Open(source, kept.Index)
			}
			w.menusChanged()
		}
	})
}

// giveUpList says why the list was not reopened. Of a pasted one the autosave has
// the only copy, so that is kept.
func (w *Window) giveUpList(fault error) {
	message := "The list that was open cannot be read again: " + fault.Error() + "."
	var kept []string
	if w.saver != nil {
		var err error
		kept, err = w.saver.SetListAside()
		if err != nil {
			fyne.LogError("The pasted list was not set aside", err)
		}
	}
	if len(kept) == 0 {
		w.UI.Say(message)
		return
	}
	w.UI.Alert("About the autosave", message+"\n\n"+strings.Join(kept, "\n\n"))
}
