//go:build unix

package program_test

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/tape"
	"backtrack/engine/tape/program"
)

func script(t *testing.T, text string) program.Command { return save(t, "mine", "#!/bin/sh\n"+text) }

func TestTheLineProtocol(t *testing.T) {
	command := script(t, `read grid; test "$grid" = `+puzzle+` || exit 1
printf 'thinking\nplace r1c3 4\r\nerase r1c3\n`+solution+`'`)
	recording, err := program.Run(t.Context(), command, classic(t))
	require.NoError(t, err)
	require.Equal(t, []tape.Write{{Cell: 2, Value: 4}, {Cell: 2, Erase: true}}, recording.Writes)
	require.Equal(t, tape.Answer{Claim: tape.Solved, Boards: [][]int{digits(solution)}}, recording.Answer)

	command = script(t, `read n; echo place r1c$n; echo erase r1c$n; echo none`)
	recording, err = program.Run(t.Context(), command, queensOf(3))
	require.NoError(t, err)
	require.Equal(t, []tape.Write{{Value: 3}, {Value: 3, Erase: true}}, recording.Writes)
	require.Equal(t, tape.Unsolvable, recording.Answer.Claim)
}

func TestAProtocolProgramThatEndsBadly(t *testing.T) {
	for text, message := range map[string]string{
		"echo place r10c1 4":     "“place r10c1 4”, which is no step on this board",
		"echo oops >&2; exit 3":  "exit status 3, after printing “oops”",
		"yes $(printf %0999d 0)": "printed too much",
		"yes erase r1c3":         "after 2,000,000 writes",
	} {
		command := script(t, "echo place r1c3 4\n"+text)
		recording, err := program.Run(t.Context(), command, classic(t))
		require.NoError(t, err)
		require.Contains(t, recording.Message, message)
		require.Equal(t, tape.Write{Cell: 2, Value: 4}, recording.Writes[0])
	}
}

// The program's own child holds a named pipe open, which therefore ends only when that child does.
func TestNoProcessIsLeftBehind(t *testing.T) {
	for name, last := range map[string]string{"exit": "exit", "cancel": "wait"} {
		t.Run(name, func(t *testing.T) {
			command := script(t, "exec 3>alive; sleep 600 &\necho none\n"+last)
			path := filepath.Join(filepath.Dir(command.Path), "alive")
			require.NoError(t, syscall.Mkfifo(path, 0o600))
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			ended := make(chan error)
			go func() {
				_, err := program.Run(ctx, command, queensOf(3))
				ended <- err
			}()
			pipe, err := os.Open(path)
			require.NoError(t, err)
			defer pipe.Close()
			if name == "cancel" {
				cancel()
			}
			require.ErrorIs(t, <-ended, ctx.Err())
			_, err = io.ReadAll(pipe)
			require.NoError(t, err)
		})
	}
}
