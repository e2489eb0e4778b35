// Package process connects the command line to the running process: its
// arguments, streams, signals and exit status.
package process

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"backtrack/cli"
)

// Run carries out the process's arguments and returns its exit status. The context
// of openWindow ends when the process is told to.
func Run(version string, openWindow func(context.Context, cli.Opening) error) int {
	attachConsole()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return cli.Run(ctx, cli.Env{
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Version: version,
		OpenWindow: func(opening cli.Opening) error { return openWindow(ctx, opening) },
	}, os.Args[1:])
}
