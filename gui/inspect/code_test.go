package inspect

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/replay/listing"
	"backtrack/engine/search"
)

func TestAHelperUnfoldsByKeyboardAndStaysOpenInTheOtherLanguage(t *testing.T) {
	f := open(t, 4, CodeTab)
	require.False(t, f.Shows("// diagonal"))
	for _, key := range []fyne.KeyName{fyne.KeyRight, fyne.KeyRight, fyne.KeyReturn} {
		f.Code.TypedKey(&fyne.KeyEvent{Name: key})
	}
	f.See("// diagonal")
	f.Click("Show in Python")
	f.See("# diagonal")
	f.Code.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	require.False(t, f.Shows("# diagonal"))
}

func TestTheRunningLineStaysInViewAmongUnfoldedHelpers(t *testing.T) {
	f := open(t, 2, CodeTab)
	f.Code.unfoldAll()
	program := listing.Of(engine.Backtracking, listing.Go)
	for step := int64(1); f.run.Frame().Last.Kind != search.Exhausted; step++ {
		f.goTo(step)
		require.Equal(t, program.Lines[program.Line(f.run.Frame().Last.Kind)], f.litLine())
	}
}

func TestEveryListingOfAWindowHasItsLanguage(t *testing.T) {
	f := open(t, 4, CodeTab)
	other := NewCode(f.ui, f.run)
	require.Equal(t, "func solve() bool {", other.program().Lines[0])
	f.Click("Show in Python")
	require.Equal(t, "def solve():", other.program().Lines[0])
}

func TestCopyAndSaveGiveTheProgramForTheBoard(t *testing.T) {
	f := open(t, 4, CodeTab)
	f.Code.Scene()
	f.run.Load(queensBoard(6))
	f.Click("Copy")
	copied := f.App.Clipboard().Content()
	require.Contains(t, copied, "const n = 6\n")
	require.Contains(t, copied, "func main()")

	path := filepath.Join(t.TempDir(), "solver.go")
	writeProgram(f.ui, path, copied)
	f.Until("the file", func() bool {
		saved, _ := os.ReadFile(path)
		return string(saved) == copied
	})
}

func TestMinConflictsCannotBeMovedPastItsSolution(t *testing.T) {
	f := open(t, 8, CodeTab)
	f.run.SetStrategy(engine.MinConflicts)
	hurry := func() {
		f.run.Back()
		f.run.Step()
		f.run.Step()
	}
	moves := []func(){f.run.RunToEnd, f.run.Step, f.run.Play, f.run.NextSolution, hurry, f.run.SearchWholeTree}
	for _, move := range moves {
		move()
		f.Until("rest", func() bool { return f.run.Settled() && !f.run.Playing() })
		require.Equal(t, search.Solved, f.run.Frame().Last.Kind)
	}
}
