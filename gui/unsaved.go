package gui

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"time"

	"backtrack/engine/document"
	"backtrack/gui/autosave"
	"backtrack/gui/files"
	"backtrack/gui/kit"
)

const (
	mostShelved = 10
	whenLayout  = "2 Jan, 15:04"
)

// unsaved is what File › Unsaved work offers: boards that were replaced before they
// were saved, and the autosaves of other windows.
type unsaved struct {
	boards  []files.Shelved
	windows []autosave.Slot
	listing kit.Job
}

func (w *Window) shelf() files.Shelf { return files.Shelf(filepath.Join(w.folder, "unsaved")) }

func (w *Window) shelve(doc document.Document) {
	if w.folder == "" {
		return
	}
	shelf, now := w.shelf(), time.Now()
	w.write(func() error { return shelf.Put(doc, now) }, func(err error) {
		if err != nil {
			w.UI.Say("Only Undo has your earlier board: " + err.Error() + ".")
		}
		w.listUnsaved()
	})
}

func (w *Window) listUnsaved() {
	if w.saver == nil {
		return
	}
	shelf := w.shelf()
	folder := w.folder
	own := w.saver.Slot()
	w.unsaved.listing.Start(w.UI, func(context.Context, kit.Report) func() {
		boards := shelf.Latest(mostShelved)
		windows := slices.DeleteFunc(autosave.Slots(folder), func(s autosave.Slot) bool { return s.Number == own })
		return func() {
			// Rebuilding the menus would close one that the focusing click has opened.
			samePath := func(a, b files.Shelved) bool { return a.Path == b.Path }
			same := slices.EqualFunc(boards, w.unsaved.boards, samePath) &&
				slices.EqualFunc(windows, w.unsaved.windows, func(a, b autosave.Slot) bool {
					return a.Number == b.Number && a.Written.Format(whenLayout) == b.Written.Format(whenLayout)
				})
			w.unsaved.boards, w.unsaved.windows = boards, windows
			if !same {
				w.menusChanged()
			}
		}
	})
}

func (w *Window) unsavedActions() []kit.Action {
	var windows, boards []kit.Action
	for _, slot := range w.unsaved.windows {
		windows = append(windows, kit.Action{
			Label: "Another window", About: slot.Written.Format(whenLayout), Do: func() { w.switchTo(slot) },
		})
	}
	for _, board := range w.unsaved.boards {
		boards = append(boards, kit.Action{
			Label: cmp.Or(brief(board.Document.Title), w.tabs[w.tabNamed(board.Document.Kind.String())].title),
			About: board.Time.Format(whenLayout),
			Do:    func() { w.unshelve(board.Path) },
		})
	}
	if len(boards) == mostShelved {
		boards = append(boards, kit.Action{Label: "Older…", Do: func() {
			w.UI.AskOpenPath(kit.PathQuestion{
				Title: "Open unsaved work", Folder: string(w.shelf()), Aside: true, Answer: w.unshelve,
			})
		}})
	}
	return kit.Groups(windows, boards)
}

// unshelve opens a board with no file, so that Save asks where it should go.
func (w *Window) unshelve(path string) {
	w.readFile(path, func(source files.Source) { w.Open(source.Document(0)) })
}
