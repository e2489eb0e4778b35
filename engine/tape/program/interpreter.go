package program

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os/exec"
	"time"
)

// ErrNoPython says that the computer has no Python that can run the harness.
var ErrNoPython = errors.New("running a .py file needs Python 3.8 or later, and none was found: " +
	"install it from https://www.python.org/downloads/ or with your package manager, " +
	"check that python3 or py starts it in a terminal, and start Backtrack again")

// findPython returns the first Python on the PATH that works. The names alone prove
// nothing: Windows and macOS have stand-ins that only offer to install it.
func findPython(ctx context.Context) (string, error) {
	const patience = 10 * time.Second
	for _, name := range []string{"python3", "python", "py"} {
		probe, err := start(exec.Command(name, "-I", "-S", "-c", "import sys; sys.exit(sys.version_info < (3, 8))"))
		if err != nil {
			continue
		}
		err = probe.converse(ctx, patience, func() {}, func([]byte) (bool, error) { return false, nil })
		probe.stop()
		if errors.Is(err, io.EOF) {
			return name, nil
		}
	}
	return "", cmp.Or(ctx.Err(), ErrNoPython)
}
