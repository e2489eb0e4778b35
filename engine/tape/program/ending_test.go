package program_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"backtrack/engine/document"
	"backtrack/engine/tape"
	"backtrack/engine/tape/program"
)

// oneWriteThen is a solver whose third line is the given one.
func oneWriteThen(line string) string {
	return "def solve(board):\n    board[0][2] = 4 if board[0][2] == 0 else 0\n    " + line + "\n"
}

func TestABadEndKeepsTheSteps(t *testing.T) {
	for _, test := range []struct {
		line, message string
		ending        tape.Ending
	}{
		{"board[9][0]", "mine.py failed on line 3: IndexError: list index out of range.", tape.Crashed},
		{"solve(board)", "Check the base case", tape.Crashed},
		{"input()", "it waits for typed input", tape.Crashed},
		{"while True: pass", "was stopped on line 3", tape.TimedOut},
		{"while True: print('x' * 9999)", "printed too much", tape.Flooded},
	} {
		t.Run(test.line, func(t *testing.T) {
			command := save(t, "mine.py", oneWriteThen(test.line))
			if test.ending == tape.TimedOut {
				command.Timeout = 3 * time.Second
			}
			recording, err := program.Run(t.Context(), command, classic(t))
			require.NoError(t, err)
			require.Equal(t, test.ending, recording.Ending)
			require.Contains(t, recording.Message, test.message)
			require.EqualValues(t, 4, recording.Writes[0].Value)
		})
	}
}

func TestACrashBeforeTheFirstWriteIsACrash(t *testing.T) {
	for _, blank := range []string{"0", "'.'"} {
		source := `def solve(board):
    for r in range(9):
        for c in range(9):
            if board[r][c] == ` + blank + `:
                top = r / 3 * 3
                board[r][c] = board[top][c]
    return True
`
		recording, err := program.Run(t.Context(), save(t, "mine.py", source), classic(t))
		require.NoError(t, err)
		require.Contains(t, recording.Message, "failed on line 6: TypeError")
	}
}

func TestASyntaxErrorNamesItsLine(t *testing.T) {
	recording, err := program.Run(t.Context(), save(t, "mine.py", oneWriteThen("if x")), classic(t))
	require.NoError(t, err)
	require.Equal(t, 3, recording.Line)
	require.Contains(t, recording.Message, "SyntaxError")
}

func TestARefusalSaysWhatToChange(t *testing.T) {
	const masks = `
def solve(n, taken=0, left=0, right=0):
    free = [1 << c for c in range(n) if not (taken | left | right) >> c & 1]
    return (taken + 1 == 1 << n) + sum(solve(n, taken | b, (left | b) << 1, (right | b) >> 1) for b in free)
`
	for _, test := range []struct {
		source, entry, message string
		puzzle                 document.Document
	}{
		{"print(1)", "", "Add a function solve(board)", classic(t)},
		{oneWriteThen("pass"), "go", "no function called go. Its functions are: solve.", classic(t)},
		{masks, "", "Keep the queens in a list", queensOf(8)},
		{"def solve_queens(n): return []", "", "looks like an N-Queens solver", classic(t)},
		{"def solve_sudoku(board): board[0][0]", "", "looks like a Sudoku solver", queensOf(8)},
	} {
		command := save(t, "mine.py", test.source)
		command.Entry = test.entry
		_, err := program.Run(t.Context(), command, test.puzzle)
		require.ErrorContains(t, err, test.message)
	}
}

func TestANamedEntryPointIsUsed(t *testing.T) {
	source := oneWriteThen("pass") + strings.NewReplacer("solve", "other", "4", "1").Replace(oneWriteThen("pass"))
	command := save(t, "mine.py", source)
	command.Entry = "other"
	recording, err := program.Run(t.Context(), command, classic(t))
	require.NoError(t, err)
	require.EqualValues(t, 1, recording.Writes[0].Value)
}

func TestWithoutPythonItSaysHowToGetIt(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	_, err := program.Run(t.Context(), save(t, "mine.py", oneWriteThen("pass")), classic(t))
	require.ErrorIs(t, err, program.ErrNoPython)
	require.ErrorContains(t, err, "python.org")
}
