//go:build cgo

package main

import (
	"context"

	"fyne.io/fyne/v2"

	"backtrack/cli"
	"backtrack/gui/host/launch"
	"backtrack/gui/tab"
)

func openWindow(ctx context.Context, app details, opening cli.Opening) error {
	meta := fyne.AppMetadata{Name: app.Name, ID: app.ID, Version: app.Version, Build: app.Build}
	return launch.Run(ctx, meta, opening.File, tab.Program{Path: opening.Program, Entry: opening.Entry})
}
