package gui_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/gui/tab"
)

// studentSolver is right. Its placement is on line 14.
const studentSolver = `def fits(board, r, c, digit):
    for i in range(9):
        if digit in (board[r][i], board[i][c]):
            return False
        if board[r // 3 * 3 + i // 3][c // 3 * 3 + i % 3] == digit:
            return False
    return True

def solve(board):
    for r, c in ((r, c) for r in range(9) for c in range(9)):
        if board[r][c] == 0:
            for digit in range(1, 10):
                if fits(board, r, c, digit):
                    board[r][c] = digit
                    if solve(board):
                        return True
                    board[r][c] = 0
            return False
    return True
`

// A student has a program that ends by adding a mark to a file each time it is loaded.
type student struct {
	tab.Program
	tb testing.TB
}

func newStudent(tb testing.TB, source string) student {
	s := student{tab.Program{Path: filepath.Join(tb.TempDir(), "mine.py")}, tb}
	s.save(source)
	return s
}

// save saves by rename, as many editors do.
func (s student) save(source string) {
	writeFile(s.tb, s.Path+".new", source+"\nwith open(__file__ + '.runs', 'a') as runs: runs.write('x')\n")
	require.NoError(s.tb, os.Rename(s.Path+".new", s.Path))
}

func (s student) runs() int { return len(readFile(s.Path + ".runs")) }

// noticeSave is ample time for a save to be noticed.
const noticeSave = 700 * time.Millisecond

func TestAProgramJumpsToItsFaultAndRunsAgainWhenSaved(t *testing.T) {
	a := start(t)
	a.open(newspaper)
	mine := newStudent(t, strings.Replace(studentSolver, "(board[r][i], board[i][c])", "(board[r][i],)", 1))
	a.RunProgram(document.Sudoku, mine.Program)
	a.See("mine.py went wrong at line 14")
	a.See("solve:14")
	a.See("board[r][c] = digit")

	mine.save(studentSolver)
	a.See("No fault found in mine.py")
	run := a.Workspace(document.Sudoku).Run
	a.Until("the last step", run.Settled)
	a.wantBoard(solution)
	a.Press(fyne.KeyHome)
	a.Until("the start", run.Settled)
	a.wantBoard(newspaper)

	a.Choose("View", "Race", "Show")
	a.Choose("View", "Race", "Start")
	a.Until("the program's lane", func() bool { return strings.Count(a.Text(), "My program") > 1 })
}

func TestACrashShowsItsMessageAndKeepsTheSteps(t *testing.T) {
	a := start(t)
	a.open(newspaper)
	mine := newStudent(t, "def solve(board):\n    board[0][2] = 4\n    return 1 // 0\n")
	a.RunProgram(document.Sudoku, mine.Program)
	a.See("mine.py crashed at line 3")
	a.See("ZeroDivisionError")
	a.Until("the last step", a.Workspace(document.Sudoku).Run.Settled)
	a.wantBoard("534" + newspaper[3:])
}

func TestAnotherEntryPointCanBeNamed(t *testing.T) {
	a := start(t)
	a.open(newspaper)
	mine := newStudent(t, studentSolver+"def draft(board):\n    raise ValueError\n")
	a.RunProgram(document.Sudoku, mine.Program)
	a.See("No fault found in mine.py")
	a.Choose("Run", "My program", "Entry point")
	field := a.UI.Window.Canvas().Focused()
	for _, letter := range "draft" {
		field.TypedRune(letter)
	}
	a.Click("Run")
	a.See("mine.py crashed at line 21")
}

func TestAProgramRunsOnlyWhenItIsAskedFor(t *testing.T) {
	const offer = "Run it to watch it solve this puzzle."
	folder := t.TempDir()
	a := resume(t, folder)
	a.open(newspaper)
	a.Workspace(document.Sudoku).Run.SetStrategy(engine.MRV)
	mine := newStudent(t, studentSolver)
	a.RunProgram(document.Sudoku, mine.Program)
	a.See("No fault found in mine.py")
	runs := mine.runs()
	require.Positive(t, runs)

	a.App.Clipboard().SetContent("." + solution[1:])
	a.Choose("Edit", "Paste")
	a.See(offer)
	require.Equal(t, engine.MRV, a.Workspace(document.Sudoku).Run.Strategy())
	a.Choose("Edit", "Undo")
	a.OpenFile(mine.Path)
	a.idle(noticeSave)
	a.UI.Uncover()
	a.Press(fyne.KeyF4)
	mine.save(studentSolver)
	a.idle(noticeSave)
	require.Equal(t, tab.Play, a.Workspace(document.Sudoku).Mode())
	require.Equal(t, runs, mine.runs(), "after a paste, an undo, opening the program as a puzzle, and a save in a game")

	a.RunProgram(document.Sudoku, mine.Program)
	a.See("No fault found in mine.py")
	a.Choose("View", "Race", "Choose")
	a.Click("OK")
	runs = mine.runs()
	a.Close()

	a = resume(t, folder)
	a.See(offer)
	require.Equal(t, engine.MRV, a.Workspace(document.Sudoku).Run.Strategy())
	mine.save(studentSolver)
	a.idle(noticeSave)
	require.Equal(t, runs, mine.runs(), "after a restart, and a save")
	a.Choose("Run", "My program", "Run")
	a.See("No fault found in mine.py")
}

func TestStoppingOrQuittingEndsTheProcess(t *testing.T) {
	const endless = "import time\ndef solve(board):\n    while True:\n" +
		"        with open(__file__ + '.runs', 'a') as runs: runs.write('x')\n        time.sleep(0.01)\n"
	for name, end := range map[string]func(app){
		"stop": func(a app) {
			a.Click("Stop")
			a.idle(noticeSave)
		},
		"quit": app.Close,
	} {
		t.Run(name, func(t *testing.T) {
			a := start(t)
			mine := newStudent(t, endless)
			a.RunProgram(document.Sudoku, mine.Program)
			a.Until("signs of life", func() bool { return mine.runs() > 3 })
			end(a)
			beats := mine.runs()
			time.Sleep(200 * time.Millisecond)
			require.Equal(t, beats, mine.runs())
		})
	}
}

func TestAProgramOfTheCommandLineWaitsForItsFile(t *testing.T) {
	a := start(t)
	puzzle := filepath.Join(t.TempDir(), "puzzle.txt")
	writeFile(t, puzzle, "."+solution[1:])
	a.OpenWithProgram(puzzle, newStudent(t, studentSolver).Program)
	a.See("No fault found in mine.py")
	a.Until("the answer", func() bool { return a.copied() == solution })
	require.EqualValues(t, 1, a.Workspace(document.Sudoku).Run.Frame().Placements)
}
