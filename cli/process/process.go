// Package process connects the command line to the running process: its
// arguments, streams, signals and exit status. Only main may import it, because
// importing it is what runs a command.
package process

import (
	"context"
	"io"
	"log"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"backtrack/cli"
)

// Fyne loads its translations while it is initialised, which takes longer than
// most commands do. Go initialises packages in the order of their import paths, as
// far as their imports allow, so a command that runs here is done before that.
func init() {
	attachConsole()
	if args := os.Args[1:]; len(args) > 0 && !strings.HasPrefix(args[0], "-") && !slices.Contains(args, "--version") {
		isFile := false
		status := Run("", func(context.Context, string) error {
			isFile = true
			return nil
		})
		if !isFile {
			os.Exit(status)
		}
	}
	// Fyne also logs an error then for each locale it cannot parse, such as C.UTF-8.
	log.SetOutput(io.Discard)
}

// Run carries out the process's arguments and returns its exit status. The context
// of openWindow ends when the process is told to.
func Run(version string, openWindow func(ctx context.Context, file string) error) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return cli.Run(ctx, cli.Env{
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Version: version,
		OpenWindow: func(file string) error { return openWindow(ctx, file) },
	}, os.Args[1:])
}
