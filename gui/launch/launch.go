// Package launch starts the window on the real screen. It is the only package
// that needs cgo and OpenGL.
package launch

import (
	"context"
	"errors"
	"os"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"backtrack/assets"
	"backtrack/gui"
	"backtrack/gui/session"
)

// Run shows the window, with a file if one is named, until it is closed or the
// context ends.
func Run(ctx context.Context, meta fyne.AppMetadata, file string) error {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display to open the window on (DISPLAY is not set); the commands need none: see backtrack --help")
	}
	meta.Icon, meta.Migrations = fyne.NewStaticResource("icon.png", assets.Icon), map[string]bool{"fyneDo": true}
	app.SetMetadata(meta)
	window := gui.NewWindow(app.NewWithID(meta.ID), fyne.Do)
	window.Resume(session.Folder())
	defer window.Suspend()
	if file != "" {
		window.OpenFile(file)
	}
	defer context.AfterFunc(ctx, func() { fyne.Do(window.Close) })()
	window.UI.Window.ShowAndRun()
	return nil
}
