package gui

func (w *Window) showAbout() {
	meta := w.UI.App.Metadata()
	w.UI.Alert(meta.Name+" "+meta.Version, "Watch backtracking solve Sudoku, Killer Sudoku and N-Queens.")
}
