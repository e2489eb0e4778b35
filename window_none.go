//go:build !cgo

package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// openWindow hands over to backtrack.exe if this is the backtrack.com beside it.
// A Windows terminal prefers the .com, and waits for it, as it would not for a
// program that opens no console.
func openWindow(_ context.Context, _ details, file string) error {
	self, err := os.Executable()
	if err != nil || !strings.EqualFold(filepath.Ext(self), ".com") {
		return errors.New("this build has no window, because it was made without cgo; the commands work: see backtrack --help")
	}
	window := exec.Command(strings.TrimSuffix(self, filepath.Ext(self)) + ".exe")
	if file != "" {
		window.Args = append(window.Args, file)
	}
	return window.Start()
}
