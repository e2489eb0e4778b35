//go:build cgo && linux

package e2e_test

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"backtrack/engine/document"
	"backtrack/gui/autosave"
	"backtrack/gui/guitest/desktop"
)

// A typist fills a 25×25 grid from its first cell, and saves after every digit. So
// a whole state is one whose grid is the start of the script and then empty.
type typist struct {
	*desktop.Desktop
	t      *testing.T
	file   string
	script string
}

func newTypist(t *testing.T) (*typist, *desktop.Program) {
	d := desktop.New(t)
	y := &typist{
		Desktop: d, t: t, file: filepath.Join(d.Home, "work.backtrack"),
		script: strings.Repeat("11234567", 79)[:625],
	}
	empty := `{"backtrack": 1, "kind": "sudoku", "size": 25, "givens": ["` + strings.Repeat(".", 625) + `"]}`
	if err := os.WriteFile(y.file, []byte(empty), 0o600); err != nil {
		t.Fatal(err)
	}
	app := d.Launch(binary, y.file)
	d.Until("the first autosave", func() bool { return strings.Contains(y.read(y.autosave(1)), `"size":25`) })
	return y, app
}

func (y *typist) autosave(window rune) string {
	return filepath.Join(y.Home, ".config", "backtrack", "window-"+string('0'+window), "autosave.json")
}

func (y *typist) read(path string) string {
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		y.t.Fatal(err)
	}
	return string(text)
}

func (y *typist) digitsOf(doc document.Document) int {
	y.t.Helper()
	typed := strings.TrimRight(doc.Sudoku.Givens.String(), ".")
	if !strings.HasPrefix(y.script, typed) || doc.Sudoku.Size != 25 {
		y.t.Fatalf("this board was never typed: %s", doc.Sudoku.Givens)
	}
	return len(typed)
}

// saved returns the number of digits in the file, or 0 if there is none.
func (y *typist) saved() int {
	text, err := os.ReadFile(y.file)
	if errors.Is(err, fs.ErrNotExist) {
		return 0
	}
	var doc document.Document
	if err := doc.UnmarshalJSON(text); err != nil {
		y.t.Fatalf("the file is not whole: %v", err)
	}
	return y.digitsOf(doc)
}

// autosaved returns the number of digits in the autosave, whose history and cursor
// must agree with it.
func (y *typist) autosaved() int {
	state, err := autosave.Decode([]byte(y.read(y.autosave(1))))
	if err != nil {
		y.t.Fatalf("the autosave is not whole: %v", err)
	}
	board := state.Boards[document.Sudoku]
	versions := board.History.Versions[1:] // after the example that the program starts with
	for i, v := range versions {
		if y.digitsOf(v.Document) != i {
			y.t.Fatalf("version %d of the history has the wrong digits", i)
		}
	}
	digits, cursor := len(versions)-1, board.Setup.Cursor
	if board.History.At != len(versions) || cursor.Row*25+cursor.Col != digits {
		y.t.Fatalf("with %d digits the history is at %d and the cursor at %v", digits, board.History.At, cursor)
	}
	return digits
}

// typeUntil types and saves from a digit on, and returns when each was seen in the file.
func (y *typist) typeUntil(from int, over func() bool) (seen []time.Time) {
	for next := from; next < len(y.script)-1 && !over(); next++ {
		y.Press(y.script[next:next+1], "ctrl+s")
		y.Until("the save", func() bool { return y.saved() == next+1 || over() })
		if y.saved() == next+1 {
			seen = append(seen, time.Now())
		}
	}
	return seen
}

func TestAKillLeavesAWholeStateUnderASecondOld(t *testing.T) {
	const (
		budget, leastKills = 25 * time.Second, 6
		// A busy machine can stop the program for a second. So a digit is owed
		// once a second has passed in which the program finished a few more saves.
		signsOfLife = 4
	)
	y, app := newTypist(t)
	rng := rand.New(rand.NewPCG(6, 9))
	kills := 0
	digits := 0
	oldest := time.Duration(0)
	for began := time.Now(); kills < leastKills || time.Since(began) < budget && digits < 550; kills++ {
		if kills > 0 {
			app = y.Launch(binary)
		}
		// Each round begins by proving that the program reopened where it was.
		y.Press(y.script[digits:digits+1], "ctrl+s")
		y.Until("the first save", func() bool { return y.saved() == digits+1 })
		seen := []time.Time{time.Now()}
		killed := make(chan time.Time, 1)
		time.AfterFunc(time.Duration(rng.Float64()*float64(1800*time.Millisecond)), func() {
			now := time.Now()
			_ = app.Process.Kill() // Wait checks what ended it
			killed <- now
		})
		seen = append(seen, y.typeUntil(digits+1, func() bool { return len(killed) > 0 })...)
		death := <-killed
		if err := app.Wait(); err == nil || !strings.Contains(err.Error(), "killed") {
			t.Fatalf("the program ended by itself: %v", err)
		}

		kept := y.autosaved()
		if kept < digits || y.saved() < digits+len(seen) {
			t.Fatalf("kill %d went back from %d digits to %d, with %d in the file", kills, digits, kept, y.saved())
		}
		if lost := seen[min(kept-digits, len(seen)):]; len(lost) > 0 {
			oldest = max(oldest, death.Sub(lost[0]))
			if death.Sub(lost[0]) > time.Second && len(lost) > signsOfLife {
				t.Errorf("kill %d lost a digit typed %v before", kills, death.Sub(lost[0]))
			}
		}
		// The file may be ahead of the autosave, and Save would then stop to ask.
		digits = kept
		if os.Remove(y.file) != nil {
			t.Fatal("the file is gone")
		}
	}
	t.Logf("%d kills over %d digits; the oldest change lost was %v old", kills, digits, oldest)
	if digits == 0 {
		t.Error("nothing was ever autosaved")
	}
}

func TestEveryOrderlyEndKeepsTheLastChange(t *testing.T) {
	y, app := newTypist(t)
	for i, end := range []func() error{
		func() error { return app.Process.Signal(syscall.SIGINT) },
		func() error { return app.Process.Signal(syscall.SIGTERM) },
		func() error { return y.Command("xdotool", "key", "ctrl+q").Run() },
	} {
		if i > 0 {
			app = y.Launch(binary)
		}
		y.Press(y.script[i:i+1], "ctrl+s")
		y.Until("the save", func() bool { return y.saved() == i+1 })
		err := errors.Join(end(), app.Wait())
		if app.ProcessState.ExitCode() != [...]int{130, 130, 0}[i] {
			t.Errorf("end %d: %v", i, err)
		}
		if got := y.autosaved(); got != i+1 {
			t.Fatalf("end %d kept %d digits", i, got)
		}
		if err := os.Remove(y.file); err != nil {
			t.Fatal(err)
		}
	}
}

func TestASecondCopyAutosavesApart(t *testing.T) {
	y, _ := newTypist(t)
	y.Type(y.script[:3])
	y.Until("the first copy's autosave", func() bool { return y.autosaved() == 3 })
	y.Launch(binary)
	y.Press("ctrl+3", "Return")
	y.Until("the second copy's autosave", func() bool {
		return strings.Contains(y.read(y.autosave(2)), `"add":["r1c1"]`)
	})
	if got := y.autosaved(); got != 3 {
		t.Errorf("the first copy's autosave has %d digits", got)
	}
}
