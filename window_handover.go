//go:build !cgo

package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"

	"backtrack/cli"
)

var errNoWindow = errors.New("this build has no window, because it was made without cgo; " +
	"the commands work: see backtrack --help")

// openWindow hands over to the window's program, which the packages for Linux and
// Windows install with this one.
func openWindow(_ context.Context, _ details, opening cli.Opening) error {
	self, err := os.Executable()
	if err != nil {
		return fmt.Errorf("cannot find the window's program: %w", err)
	}
	args := opening.Args()
	if runtime.GOOS == "windows" {
		return startExe(self, args)
	}
	return becomeWindow(self, args)
}

// startExe starts backtrack.exe if self is the backtrack.com beside it. A terminal
// prefers the .com, and waits for it, as it would not for a program that opens no
// console.
func startExe(self string, args []string) error {
	extension := filepath.Ext(self)
	if !strings.EqualFold(extension, ".com") {
		return errNoWindow
	}
	return exec.Command(strings.TrimSuffix(self, extension)+".exe", args...).Start()
}

// becomeWindow replaces this process, so that signals and the exit status are the
// window's own. It returns only if it fails.
func becomeWindow(self string, args []string) error {
	program := filepath.Join(filepath.Dir(self), "..", "lib", "backtrack", "backtrack-window")
	err := syscall.Exec(program, append([]string{program}, args...), os.Environ())
	if errors.Is(err, fs.ErrNotExist) {
		return errNoWindow
	}
	return fmt.Errorf("cannot start %s: %w", program, err)
}
