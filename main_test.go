package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// binary is the program, built as a user would build it.
var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "backtrack")
	if err == nil {
		binary = filepath.Join(dir, "backtrack.exe")
		build := exec.Command("go", "build", "-o", binary, ".")
		build.Stderr = os.Stderr
		err = build.Run()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "cannot build the program:", err)
		os.Exit(1)
	}
	status := m.Run()
	_ = os.RemoveAll(dir) // the system clears its temporary folder anyway
	os.Exit(status)
}

func TestCommandsNeedNoDisplayAndSayNothingElse(t *testing.T) {
	cmd := exec.Command(binary, "queens", "8", "--count")
	cmd.Env = []string{"LANG=C"}
	if output, err := cmd.CombinedOutput(); err != nil || string(output) != "92\n" {
		t.Errorf("got %q, %v", output, err)
	}
}

func TestNoDisplayPointsToTheCommands(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only X11 can lack a display")
	}
	cmd := exec.Command(binary)
	cmd.Env = []string{"HOME=" + t.TempDir()}
	output, err := cmd.CombinedOutput()
	exit, _ := errors.AsType[*exec.ExitError](err)
	if exit == nil || exit.ExitCode() != 2 || !strings.Contains(string(output), "--help") || strings.Contains(string(output), "panic") {
		t.Errorf("got %q, %v", output, err)
	}
}
