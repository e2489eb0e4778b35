//go:build cgo && linux

package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"backtrack/gui/guitest/desktop"
)

func TestNoOpenGLShowsADialogAndEnds(t *testing.T) {
	d := desktop.New(t)
	const dialog = "#!/bin/sh\necho \"$@\" >shown\n"
	if err := os.WriteFile(filepath.Join(d.Home, "zenity"), []byte(dialog), 0o700); err != nil {
		t.Fatal(err)
	}
	cmd := d.Command(binary)
	cmd.Env = append(cmd.Environ(), "PATH="+d.Home, "MESA_GL_VERSION_OVERRIDE=1.4")
	printed, _ := cmd.CombinedOutput() // the status is checked below
	shown, _ := os.ReadFile(filepath.Join(d.Home, "shown"))
	const want = "needs OpenGL 2.1"
	if cmd.ProcessState.ExitCode() != 2 || !strings.Contains(string(printed), want) || !strings.Contains(string(shown), want) {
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
