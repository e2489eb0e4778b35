// Package listbar is the bar that browses a file or a paste of many puzzles, while
// their verdicts fill in behind it.
package listbar

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/document/collection"
	"backtrack/engine/document/undo"
	"backtrack/engine/words"
	"backtrack/gui/files"
	"backtrack/gui/kit"
)

// A Bar holds at most one list.
type Bar struct {
	*fyne.Container
	parts []fyne.CanvasObject // those that follow the list

	ui     *kit.UI
	browse func(document.Document, undo.Origin)
	write  Writer

	source files.Source // its List is nil while none is open
	index  int
	astray bool // the board holds something other than the puzzle at index

	solving  kit.Job
	progress progress
	saveTo   string // where Solve all saves once every answer is known
}

// A Writer runs work that changes the disk off the UI thread, and then done on it.
type Writer func(work func() error, done func(error))

// New returns a bar with no list. Browse puts a puzzle on the board.
func New(ui *kit.UI, browse func(document.Document, undo.Origin), write Writer) *Bar {
	b := &Bar{ui: ui, browse: browse, write: write}
	b.build()
	b.Hide()
	return b
}

// Open takes a list in place of any other, at an index. It leaves the board alone.
func (b *Bar) Open(source files.Source, index int) {
	b.Close()
	b.source, b.index = source, min(max(index, 0), source.Len()-1)
	b.solve()
}

// Close drops the list and stops all work on it. The board keeps its puzzle.
func (b *Bar) Close() {
	b.solving.Cancel()
	b.source = files.Source{}
	b.index = 0
	b.progress = progress{}
	b.saveTo = ""
	b.ui.MenusChanged()
}

// Place returns the list and the index in it, which are zero if none is open.
func (b *Bar) Place() (files.Source, int) { return b.source, b.index }

// Follow tells the bar what the board holds, and reports whether the bar belongs
// over that board.
func (b *Bar) Follow(v undo.Version) bool {
	if b.source.List == nil {
		return false
	}
	b.astray = v.Origin.List != b.source.Digest || v.Origin.Index < 0 || v.Origin.Index >= b.source.Len()
	if !b.astray {
		b.index = v.Origin.Index
	}
	b.refresh()
	return b.source.Document(b.index).Kind == v.Document.Kind
}

// Turn puts the puzzle at an index on the board, if there is one.
func (b *Bar) Turn(index int) {
	if b.source.List != nil && index >= 0 && index < b.source.Len() {
		b.index = index
		b.browse(b.source.Document(index), undo.Origin{Path: b.source.Path, List: b.source.Digest, Index: index})
		SayRemark(b.ui, b.source.Remark(index))
	}
}

// SayRemark shows the setter's words, if a puzzle that has just been loaded came with any.
func SayRemark(ui *kit.UI, remark collection.Remark) {
	switch {
	case remark.NeedsRule:
		rest := strings.Replace(remark.Text[1:], ". The setter", ".\n\nThe setter", 1)
		ui.Alert("A rule may be missing", strings.ToUpper(remark.Text[:1])+rest+
			"\n\nThe board shows what could be read. Its verdict is by the known rules alone.")
	case remark.Text != "":
		show := func() { ui.Alert("Rules in words", remark.Text) }
		ui.Offer("The known rules settle this puzzle. It also has rules in words.",
			kit.Button{Label: "Show them", Click: show})
	}
}

func (b *Bar) previous() { b.Turn(b.index - 1) }

func (b *Bar) next() { b.Turn(b.index + 1) }

func (b *Bar) askJump() {
	b.ui.AskNumber("Go to puzzle", "Puzzle", int64(b.index+1), 1, int64(b.source.Len()), func(n int64) {
		b.Turn(int(n) - 1)
	})
}

// flawed returns the first puzzle in a range that is known not to have exactly one
// solution.
func (b *Bar) flawed(from, to int) (index int, found bool) {
	for i := from; i < to && b.progress.answers != nil; i++ {
		if verdict, known := b.progress.answers.Verdict(i); known && verdict != engine.Unique {
			return i, true
		}
	}
	return from, false
}

func (b *Bar) nextFlawed() {
	if index, found := b.flawed(b.index+1, b.source.Len()); found {
		b.Turn(index)
	} else {
		b.ui.Say("No later puzzle is known to have no solution or several.")
	}
}

// ShowFaults says which lines could not be read, and why.
func (b *Bar) ShowFaults() {
	const most = 10
	faults := b.source.Faults
	readable := words.Of(b.source.Len(), "puzzle")
	lines := []string{fmt.Sprintf("%s in %s could be read, but not these:", readable, b.source.Name()), ""}
	for _, fault := range faults[:min(len(faults), most)] {
		lines = append(lines, fault.Err.Error())
	}
	if len(faults) > most {
		more := words.Count(len(faults) - most)
		lines = append(lines, "", fmt.Sprintf(`There are %s more. "backtrack solve" names them all.`, more))
	}
	b.ui.Alert(words.Of(len(faults), "unreadable puzzle"), strings.Join(lines, "\n"))
}

// Actions returns the List menu, which is empty while no list is open.
func (b *Bar) Actions() []kit.Action {
	if b.source.List == nil {
		return nil
	}
	solve := kit.Action{Label: "Solve all…", Do: b.askSolveAll}
	if b.saveTo != "" {
		solve = kit.Action{Label: "Cancel Solve all", Do: b.cancelSolveAll}
	}
	return kit.Groups([]kit.Action{
		{Label: "Next puzzle", Shortcut: kit.Ctrl(fyne.KeyRight), Do: b.next},
		{Label: "Previous puzzle", Shortcut: kit.Ctrl(fyne.KeyLeft), Do: b.previous},
		{Label: "Go to puzzle…", Shortcut: kit.Ctrl(fyne.KeyJ), Do: b.askJump},
		{Label: "Next with no solution or several", Do: b.nextFlawed},
	}, []kit.Action{
		solve,
		{Label: "Unreadable puzzles", Do: kit.When(len(b.source.Faults) > 0, b.ShowFaults)},
	}, []kit.Action{{Label: "Close the list", Do: b.Close}})
}
