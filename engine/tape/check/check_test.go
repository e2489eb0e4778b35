package check_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/sudoku"
	"backtrack/engine/tape"
	"backtrack/engine/tape/check"
	"backtrack/engine/tape/program"
)

// A variant is a solver of testdata with some changes, and the bug that they make, if any.
type variant struct {
	bug     tape.Bug
	changes []string // old and new text in turn
}

func change(bug tape.Bug, changes ...string) variant { return variant{bug, changes} }

func (v variant) save(t *testing.T, file string) program.Command {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", file))
	require.NoError(t, err)
	source := strings.ReplaceAll(string(text), "\r", "")
	for i := 0; i < len(v.changes); i += 2 {
		require.Contains(t, source, v.changes[i])
		source = strings.Replace(source, v.changes[i], v.changes[i+1], 1)
	}
	path := filepath.Join(t.TempDir(), file)
	require.NoError(t, os.WriteFile(path, []byte(source), 0o600))
	return program.Command{Path: path, Timeout: time.Minute}
}

func checkAll(t *testing.T, file string, cases []check.Case, variants map[string]variant) {
	for name, v := range variants {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report, err := check.Run(t.Context(), v.save(t, file), cases)
			require.NoError(t, err)
			if v.bug == "" {
				require.Nil(t, report.Failure)
				return
			}
			require.NotNil(t, report.Failure)
			require.Equal(t, v.bug, report.Failure.Bug, report.Failure.Sentence)
			require.NotEmpty(t, v.bug.Advice())
		})
	}
}

const (
	undo    = "            board[r][c] = 0\n"
	recurse = "            if solve(board):\n                return True\n"
	entry   = "def solve(board):\n"
)

func TestSudokuSolvers(t *testing.T) {
	checkAll(t, "textbook.py", check.SudokuCases(), map[string]variant{
		"textbook":        change(""),
		"last cell first": change("", "cells[0]", "cells[-1]", "range(1, 10)", "range(9, 0, -1)"),
		"fewest candidates": change("", "cells[0]",
			"min(cells, key=lambda x: sum(fits(board, *x, d) for d in range(1, 10)))"),
		"overwrites": change("", undo+"    return False", "    board[r][c] = 0\n    return False"),
		"returns nothing": change("", entry, "def solve_sudoku(board):\n    go(board)\ndef go(board):\n",
			"if solve(", "if go("),
		"places first": change("", "        if fits(board, r, c, d):\n", "        if True:\n", "if solve(board)",
			"if fits([[0 if (y, x) == (r, c) else board[y][x] for x in range(9)] "+
				"for y in range(9)], r, c, d) and solve(board)"),
		"copies": change("", "return True", "return board", "return False", "return None",
			"            board[r][c] = d\n"+recurse+undo, `            copy = [row[:] for row in board]
            copy[r][c] = d
            done = solve(copy)
            if done:
                return done
`),
		"prints": change("", "        return True", "        print(board)\n        return", "    return False\n", "",
			recurse, "            solve(board)\n"),

		"no box":           change(tape.BrokenBox, " or in_box", ""),
		"wrong box":        change(tape.BrokenBox, "r // 3 * 3, c // 3 * 3", "r // 3 * 3, 9"),
		"no column":        change(tape.BrokenColumn, " or in_column", ""),
		"no row":           change(tape.BrokenRow, "in_row or ", ""),
		"no undo":          change(tape.LeftBehind, undo, ""),
		"no nine":          change(tape.NeverTried, "range(1, 10)", "range(1, 9)"),
		"ten":              change(tape.OutOfRange, "range(1, 10)", "range(1, 11)"),
		"first guess only": change(tape.NeverTried, recurse+undo, "            return solve(board)\n"),
		"no last row":      change(tape.Unfinished, "for r in range(9)", "for r in range(8)"),
		"dead end is true": change(tape.Unfinished, "return False", "return True"),
		"result ignored":   change(tape.SolutionLost, recurse, "            solve(board)\n"),
		"given":            change(tape.GivenOverwritten, undo, undo+"            board[0][2] = 0\n"),
		"crash":            change(tape.Crash, "    return False", "    return 1 // 0"),
		"mutable default": change(tape.KeptState, entry, "def solve(board, seen=set()):\n"+
			"    if str(board) in seen:\n        return False\n    seen.add(str(board))\n"),
	})
}

func TestQueensSolvers(t *testing.T) {
	const lift = "                board[r][c] = 0\n"
	checkAll(t, "queens.py", check.QueensCases(), map[string]variant{
		"lists":  change(""),
		"counts": change("", "return found", "return len(found)"),
		"first":  change("", "return found", "return found[0] if found else None"),
		"columns": change("", "[[0] * n for _ in range(n)]", "[-1] * n", "[row[:] for row in board]", "board[:]",
			"0 <= x < len(board) and board[y][x]", "board[y] == x", "board[r][c] = 1", "board[r] = c", lift, ""),

		"one diagonal":   change(tape.BrokenDiagonal, ", c + (r - y))", ")"),
		"no column":      change(tape.BrokenColumn, "(c, c -", "(c -"),
		"no undo":        change(tape.LeftBehind, lift, ""),
		"no last column": change(tape.NeverTried, "for c in range(n)", "for c in range(n - 1)"),
		"no copy":        change(tape.SolutionLost, "[row[:] for row in board]", "board"),
		"shared list": change(tape.KeptState, "    found = []\n", "",
			"solve_nqueens(n)", "solve_nqueens(n, found=[])"),
	})
}

func TestAFailureHasItsLineAndASmallPuzzle(t *testing.T) {
	command := change("", "range(1, 10)", "range(1, 9)").save(t, "textbook.py")
	report, err := check.Run(t.Context(), command, check.SudokuCases())
	require.NoError(t, err)
	require.Equal(t, 80, report.Failure.Puzzle.Sudoku.Givens.Filled())
	require.Contains(t, report.Failure.Sentence, "never tried 9")

	report, err = check.Run(t.Context(), change("", " or in_box", "").save(t, "textbook.py"), check.SudokuCases())
	require.NoError(t, err)
	require.Equal(t, 20, report.Failure.Line)
}

func TestUncheckedGivensEarnOnlyARemark(t *testing.T) {
	report, err := check.Run(t.Context(), change("").save(t, "textbook.py"), check.SudokuCases())
	require.NoError(t, err)
	require.Nil(t, report.Failure)
	require.Len(t, report.Remarks, 1)
	require.Equal(t, tape.UncheckedGivens, report.Remarks[0].Bug)
}

func TestAnEndlessLoopFails(t *testing.T) {
	command := change("", "    return False", "    while True: pass").save(t, "textbook.py")
	command.Timeout = time.Second
	report, err := check.Run(t.Context(), command, check.SudokuCases())
	require.NoError(t, err)
	require.Equal(t, tape.TimeOut, report.Failure.Bug)
}

func TestSudokuCasesHaveOneSolutionOrNone(t *testing.T) {
	for _, c := range check.SudokuCases() {
		answer, err := c.Puzzle.Solve(t.Context(), sudoku.Prove)
		require.NoError(t, err)
		want := engine.Unique
		if c.Optional || c.Name == "no solution" {
			want = engine.None
		}
		require.Equal(t, want, answer.Verdict, c.Name)
	}
}
