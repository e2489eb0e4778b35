package gui

import (
	"backtrack/engine/document"
	"backtrack/gui/files"
	"backtrack/gui/tab"
)

// RunProgram turns to the tab for a kind of puzzle, and runs a user's program on the
// puzzle that is there. Call it only when the user has asked for the program by name.
func (w *Window) RunProgram(kind document.Kind, named tab.Program) {
	w.show(w.tabNamed(kind.String()))
	w.Workspace(kind).RunProgram(named)
}

// OpenWithProgram runs a user's program on the puzzle in a file, unless that cannot
// be read. With no file it takes the tab on show or, if that takes no program, the Sudoku.
func (w *Window) OpenWithProgram(file string, named tab.Program) {
	switch b := w.workspace(); {
	case file != "":
		w.readFile(file, func(source files.Source) {
			w.openSource(source)
			w.RunProgram(source.Document(0).Kind, named)
		})
	case b != nil && b.TakesPrograms():
		b.RunProgram(named)
	default:
		w.RunProgram(document.Sudoku, named)
	}
}
