package program_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"backtrack/engine/document"
	"backtrack/engine/queens"
	"backtrack/engine/sudoku"
	"backtrack/engine/tape"
	"backtrack/engine/tape/program"
)

const (
	puzzle   = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
)

func classic(t *testing.T) document.Document {
	t.Helper()
	p, err := sudoku.Parse(puzzle)
	require.NoError(t, err)
	return document.FromSudoku(p)
}

func queensOf(n int) document.Document { return document.FromQueens(queens.Puzzle{N: n}) }

func save(t *testing.T, name, text string) program.Command {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(text), 0o700))
	return program.Command{Path: path, Timeout: time.Minute}
}

// solvers splits a file of testdata at its "## name" lines. Each part gets the text before the first.
func solvers(t *testing.T, file string) map[string]string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", file))
	require.NoError(t, err)
	parts := strings.Split(string(text), "\n## ")
	named := map[string]string{}
	for _, part := range parts[1:] {
		name, body, _ := strings.Cut(part, "\n")
		named[name] = parts[0] + "\n" + body
	}
	return named
}

// passesThrough reports whether the writes, made to the start, ever give the wanted board.
func passesThrough(recording *tape.Tape, start, wanted []int) bool {
	board := slices.Clone(start)
	for _, write := range recording.Writes {
		board[write.Cell] = int(write.Value)
		if write.Erase {
			board[write.Cell] = 0
		}
		if slices.Equal(board, wanted) {
			return true
		}
	}
	return false
}

func requireNoFault(t *testing.T, recording *tape.Tape) {
	t.Helper()
	replay, err := recording.Replay(t.Context())
	require.NoError(t, err)
	require.Nil(t, replay.Fault)
}

func digits(line string) []int {
	var board []int
	for _, symbol := range strings.ReplaceAll(line, ".", "0") {
		board = append(board, int(symbol-'0'))
	}
	return board
}

func TestSudokuSolversPlayUnchanged(t *testing.T) {
	for name, source := range solvers(t, "sudoku.txt") {
		t.Run(name, func(t *testing.T) {
			recording, err := program.Run(t.Context(), save(t, "mine.py", source), classic(t))
			require.NoError(t, err)
			if strings.Contains(recording.Message, "No module named 'numpy'") {
				t.Skip("numpy is not installed")
			}
			require.Equal(t, tape.Returned, recording.Ending, recording.Message)
			require.Equal(t, [][]int{digits(solution)}, recording.Answer.Boards)
			require.True(t, passesThrough(recording, digits(puzzle), digits(solution)))
			require.Greater(t, len(recording.Writes), 1000, "the guesses are recorded too")
			requireNoFault(t, recording)
		})
	}
}

func TestQueensSolversPlayUnchanged(t *testing.T) {
	first := []int{1, 5, 8, 6, 3, 7, 2, 4}
	for name, source := range solvers(t, "queens.txt") {
		t.Run(name, func(t *testing.T) {
			recording, err := program.Run(t.Context(), save(t, "mine.py", source), queensOf(8))
			require.NoError(t, err)
			require.Equal(t, tape.Returned, recording.Ending, recording.Message)
			require.True(t, passesThrough(recording, make([]int, 8), first))
			requireNoFault(t, recording)
			if recording.Answer.Claim == tape.Counted {
				require.EqualValues(t, 92, recording.Answer.Count)
			} else {
				require.Contains(t, recording.Answer.Boards, first)
			}
		})
	}
}

func TestGuessesLeftInSlotsAreNoAnswer(t *testing.T) {
	source := strings.Replace(solvers(t, "queens.txt")["placed before it is checked"], "return False", "return", 1)
	recording, err := program.Run(t.Context(), save(t, "mine.py", source), queensOf(2))
	require.NoError(t, err)
	requireNoFault(t, recording)
}

func TestAWriteHasItsLineAndCalls(t *testing.T) {
	source := solvers(t, "sudoku.txt")["rows"]
	recording, err := program.Run(t.Context(), save(t, "mine.py", source), classic(t))
	require.NoError(t, err)
	lines := strings.Split(source, "\n")
	second := recording.Writes[1]
	calls := recording.Calls(second.Stack)
	require.Equal(t, tape.Write{Cell: 3, Value: 2, Stack: second.Stack}, second)
	require.Len(t, calls, 2)
	require.Contains(t, lines[calls[0].Line-1], "if solve(board)")
	require.Contains(t, lines[calls[1].Line-1], "board[r][c] = d")
}

func TestASecondCallSeesWhatTheFirstLeft(t *testing.T) {
	loaded, err := program.Load(save(t, "mine.py", solvers(t, "queens.txt")["mutable default"]))
	require.NoError(t, err)
	defer loaded.Close()
	first, err := loaded.Run(t.Context(), queensOf(4))
	require.NoError(t, err)
	second, err := loaded.Run(t.Context(), queensOf(4))
	require.NoError(t, err)
	require.NotEmpty(t, first.Writes)
	require.Less(t, len(second.Writes), len(first.Writes))
}
