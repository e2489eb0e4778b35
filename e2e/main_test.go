// Package e2e_test tests the built program, as a command and in a real window.
package e2e_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"backtrack/engine/enginetest"
)

// binary is the program, built as a user would build it, unless BACKTRACK_PROGRAM
// names one from a package.
var binary string

func TestMain(m *testing.M) {
	binary = os.Getenv("BACKTRACK_PROGRAM")
	if binary != "" {
		os.Exit(m.Run())
	}
	dir, err := os.MkdirTemp("", "backtrack")
	if err == nil {
		binary = filepath.Join(dir, "backtrack.exe")
		build := exec.Command("go", "build", "-o", binary, "..")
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

// run runs the program with little else in its environment, and returns all it prints.
func run(t *testing.T, setting string, args ...string) (output string, status int) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), enginetest.Patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, binary, args...)
	home := t.TempDir()
	// A bus that is not there keeps notifications off the developer's desktop.
	cmd.Env = []string{"HOME=" + home, "DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(home, "bus"), setting}
	printed, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return string(printed), cmd.ProcessState.ExitCode()
}

func TestCommandsNeedNoDisplayAndSayNothingElse(t *testing.T) {
	for _, locale := range []string{"LANG=C", "LANG=C.UTF-8", "LC_ALL=de_DE@euro", "LANGUAGE=:"} {
		if output, status := run(t, locale, "queens", "8", "--count"); status != 0 || output != "92\n" {
			t.Errorf("with %s got %q, status %d", locale, output, status)
		}
		for _, args := range [][]string{{"--version"}, {"solve", "--version"}} {
			output, status := run(t, locale, args...)
			if status != 0 || !regexp.MustCompile(`^backtrack [\d.]+\n$`).MatchString(output) {
				t.Errorf("with %s, %s gave %q, status %d", locale, args, output, status)
			}
		}
	}
}

func TestNoDisplayPointsToTheCommands(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only X11 can lack a display")
	}
	for _, display := range []string{"DISPLAY=", "DISPLAY=nonsense"} {
		output, status := run(t, display)
		if status != 2 || !strings.Contains(output, "--help") || strings.Count(output, "\n") != 1 {
			t.Errorf("with %s got %q, status %d", display, output, status)
		}
	}
}

func TestAnotherModuleImportsTheEngineWithoutCgo(t *testing.T) {
	checkout, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	module := t.TempDir()
	if err := os.CopyFS(module, os.DirFS("../docs/library")); err != nil {
		t.Fatal(err)
	}
	goTool := func(args ...string) string {
		cmd := exec.Command("go", args...)
		cmd.Dir = module
		cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
		cmd.Stderr = t.Output()
		output, err := cmd.Output()
		if err != nil {
			t.Fatalf("go %s: %v", args, err)
		}
		return string(output)
	}
	goTool("mod", "init", "example")
	goTool("mod", "edit", "-require=backtrack@v0.0.0", "-replace=backtrack="+checkout)
	if output := goTool("run", "-mod=mod", "."); output != "1234341221434321 unique\n" {
		t.Errorf("got %q", output)
	}
	if imports := goTool("list", "-mod=mod", "-deps", "backtrack/engine/..."); strings.Contains(imports, "fyne.io") {
		t.Errorf("the engine imports Fyne:\n%s", imports)
	}
}
