package gui

// Resume puts the window back as the autosave in a folder has it, and keeps that
// up to date until Suspend. Call it before the window is shown.
func (w *Window) Resume(string) {}

// Suspend writes the autosave for the last time. Fyne ends its loop by itself on a
// signal, without closing the window, so call this once that has returned.
func (w *Window) Suspend() {}
