package course_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/assets"
	"backtrack/engine/document"
	"backtrack/engine/enginetest"
	"backtrack/engine/tape"
	"backtrack/engine/tape/check"
	"backtrack/engine/tape/program"
	"backtrack/gui/lesson/course"
)

// undo is the line that the course tells the reader to add.
const undo = "board[row][col] = 0"

func saveStarter(t *testing.T, fixed bool) program.Command {
	t.Helper()
	source := strings.ReplaceAll(assets.Starter(), "\r\n", "\n")
	if fixed {
		const success = "            if solve(board):\n                return True\n"
		require.Contains(t, source, success)
		source = strings.Replace(source, success, success+"            "+undo+"\n", 1)
	}
	path := filepath.Join(t.TempDir(), "starter.py")
	require.NoError(t, os.WriteFile(path, []byte(source), 0o600))
	return program.Command{Path: path}
}

func replayOn(t *testing.T, command program.Command, page *course.Page) *tape.Replay {
	t.Helper()
	doc, ok := document.FromSubject(page.Demos[0].Subject)
	require.True(t, ok)
	recording, err := program.Run(t.Context(), command, doc)
	require.NoError(t, err)
	replay, err := recording.Replay(t.Context())
	require.NoError(t, err)
	return replay
}

func TestTheStarterHasTheBugThatThePagesSay(t *testing.T) {
	c, starter := load(t, nil), saveStarter(t, false)
	require.Nil(t, replayOn(t, starter, c.Pages[c.Index("starter-save")]).Fault, "the bug hides at first")
	fault := replayOn(t, starter, c.Pages[c.Index("starter-run")]).Fault
	require.NotNil(t, fault)
	require.Equal(t, tape.LeftBehind, fault.Bug)

	report, err := check.Run(t.Context(), starter, check.SudokuCases())
	require.NoError(t, err)
	require.NotNil(t, report.Failure)
	require.Equal(t, tape.LeftBehind, report.Failure.Bug)
}

func TestTheStarterPassesOnceItIsFixed(t *testing.T) {
	c, starter := load(t, nil), saveStarter(t, true)
	page := c.Pages[c.Index("starter-fix")]
	require.Contains(t, page.Text, undo)
	require.Nil(t, replayOn(t, starter, page).Fault)

	report, err := check.Run(t.Context(), starter, check.SudokuCases())
	require.NoError(t, err)
	require.Nil(t, report.Failure)
	require.NotEmpty(t, report.Passed)
}

func TestTheStartersBugIsNamedThoughItWritesNothingAfterItsDeadEnd(t *testing.T) {
	doc := document.FromSudoku(enginetest.Sudoku(t, "34..2..44...13.."))
	recording, err := program.Run(t.Context(), saveStarter(t, false), doc)
	require.NoError(t, err)
	replay, err := recording.Replay(t.Context())
	require.NoError(t, err)
	require.NotNil(t, replay.Fault)
	require.Equal(t, tape.LeftBehind, replay.Fault.Bug)
}
