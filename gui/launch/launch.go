// Package launch starts the window on the real screen. It is the only package
// that needs cgo and OpenGL.
package launch

import (
	"context"
	"log"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"golang.org/x/term"

	"backtrack/assets"
	"backtrack/gui"
	"backtrack/gui/kit"
	"backtrack/gui/session"
)

// Run shows the window, with a file if one is named, until it is closed or the
// context ends. If there can be no window, it also tells a user who has no terminal.
func Run(ctx context.Context, meta fyne.AppMetadata, file string) error {
	meta.Icon, meta.Migrations = fyne.NewStaticResource("icon.png", assets.Icon), map[string]bool{"fyneDo": true}
	// An app made with no ID keeps no preferences file, which Fyne would rewrite in
	// place at each exit. Ours are in the autosave.
	nameless := meta
	nameless.ID = ""
	app.SetMetadata(nameless)
	a := app.NewWithID("") // New would take an ID from a FyneApp.toml in the current folder
	app.SetMetadata(meta)
	err := show(ctx, a, file)
	if err != nil && !term.IsTerminal(int(os.Stderr.Fd())) {
		alert(ctx, meta.Name+" cannot open its window", kit.Sentence(err.Error()))
	}
	return err
}

func show(ctx context.Context, a fyne.App, file string) error {
	if err := connect(); err != nil {
		return err
	}
	nameWindows(a.Metadata().Name)
	log.SetOutput(os.Stderr) // silenced while Fyne was initialised
	folder := session.Folder()
	if err := recordCrashes(folder); err != nil {
		log.Println("cannot keep a log of crashes:", err)
	}
	window := gui.NewWindow(a, fyne.Do)
	window.Resume(folder)
	defer window.Suspend()
	if file != "" {
		window.OpenFile(file)
	}
	window.UI.PaintAhead()
	if window.UI.Window.Show(); !onScreen(window.UI.Window) {
		return errNoOpenGL
	}
	if path := lastCrash(folder); path != "" {
		window.UI.Alert(a.Metadata().Name+" closed unexpectedly", "Your work is back as it was last autosaved. A log of what went wrong is in\n\n"+path)
	}
	defer context.AfterFunc(ctx, func() { fyne.Do(window.Close) })()
	a.Run()
	return nil
}
