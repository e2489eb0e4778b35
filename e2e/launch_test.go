//go:build cgo && linux

package e2e_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"backtrack/gui/guitest/desktop"
)

func TestNoOpenGLShowsADialogAndEnds(t *testing.T) {
	t.Run("too old", func(t *testing.T) {
		d := desktop.New(t)
		d.Setenv("MESA_GL_VERSION_OVERRIDE", "1.4")
		wantOpenGLDialog(t, d)
	})
	t.Run("none at all", func(t *testing.T) { wantOpenGLDialog(t, desktop.NewWithScreen(t, "1280x720x8")) })
}

func wantOpenGLDialog(t *testing.T, d *desktop.Desktop) {
	const dialog = "#!/bin/sh\necho \"$@\" >shown\n"
	if err := os.WriteFile(filepath.Join(d.Home, "zenity"), []byte(dialog), 0o700); err != nil {
		t.Fatal(err)
	}
	cmd := d.Command(binary)
	cmd.Env = append(cmd.Environ(), "PATH="+d.Home)
	printed, _ := cmd.CombinedOutput() // the status is checked below
	shown, _ := os.ReadFile(filepath.Join(d.Home, "shown"))
	const want = "needs OpenGL 2.1"
	said := strings.Contains(string(printed), want) && strings.Contains(string(shown), want)
	if cmd.ProcessState.ExitCode() != 2 || !said {
		t.Errorf("%v; printed %q and showed %q", cmd.ProcessState, printed, shown)
	}
}

func TestACrashLeavesALogThatTheNextStartKeeps(t *testing.T) {
	d := desktop.New(t)
	crashing := d.Launch(binary)
	if err := crashing.Process.Signal(syscall.SIGABRT); err != nil {
		t.Fatal(err)
	}
	_ = crashing.Wait() // it was just made to fail

	d.Launch(binary)
	folder := filepath.Join(d.Home, ".config", "backtrack")
	d.Until("the log under a name of its own", func() bool {
		logs, _ := filepath.Glob(filepath.Join(folder, "crash-*.log")) // the pattern is well formed
		if len(logs) != 1 {
			return false
		}
		report, _ := os.ReadFile(logs[0]) // empty until it is written
		pending, err := os.ReadFile(filepath.Join(folder, "crash.log"))
		return strings.Contains(string(report), "launch.Run") && err == nil && len(pending) == 0
	})
}

func TestTheWindowHasTheClassThatTheMenuEntryNames(t *testing.T) {
	d := desktop.New(t)
	d.Launch(binary)
	if found := d.Xdotool("search", "--onlyvisible", "--class", "^Backtrack$"); found != d.Xdotool("getactivewindow") {
		t.Errorf("found %q", found)
	}
}

func TestAScaledWindowFitsTheScreen(t *testing.T) {
	d := desktop.NewWithScreen(t, "1920x1080x24")
	d.Setenv("FYNE_SCALE", "1.8")
	d.Launch(binary)
	d.Until("a window within the screen", func() bool {
		var id, x, y, width, height int
		geometry := d.Xdotool("getwindowfocus", "getwindowgeometry", "--shell")
		_, err := fmt.Sscanf(geometry, "WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", &id, &x, &y, &width, &height)
		return err == nil && min(x, y) >= 0 && width <= 1920 && height <= 1080
	})
}

func TestQuittingWhileTheMouseMoves(t *testing.T) {
	d := desktop.New(t)
	d.Xdotool("mousemove", "0", "0") // so that entering the window changes the cursor
	app := d.Launch(binary)
	d.Board() // the loop is running
	// Stopped meanwhile, the program gets both events at once.
	if err := app.Process.Signal(syscall.SIGSTOP); err != nil {
		t.Fatal(err)
	}
	d.Press("ctrl+q")
	app.Point(centre(9, 1, 1))
	if err := errors.Join(app.Process.Signal(syscall.SIGCONT), app.Wait()); err != nil {
		t.Error(err)
	}
}
