//go:build cgo

package main

import (
	"context"

	"fyne.io/fyne/v2"

	"backtrack/gui/host/launch"
)

func openWindow(ctx context.Context, app details, file string) error {
	return launch.Run(ctx, fyne.AppMetadata{Name: app.Name, ID: app.ID, Version: app.Version, Build: app.Build}, file)
}
