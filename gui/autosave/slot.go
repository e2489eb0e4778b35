package autosave

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"

	"backtrack/engine/format/save"
)

const (
	slotPrefix = "window-"
	stateFile  = "autosave.json"
	listPrefix = "list-"
)

// ErrInUse says that another copy of the program has a slot.
var ErrInUse = errors.New("that window is still open")

// A Slot is the folder of one window's autosave.
type Slot struct {
	Number  int
	Written time.Time // as it was when the slot was listed; zero if it is new

	folder string
	lock   *flock.Flock
}

func slotIn(folder string, number int) Slot {
	return Slot{Number: number, folder: filepath.Join(folder, slotPrefix+strconv.Itoa(number))}
}

func (s *Slot) path() string { return filepath.Join(s.folder, stateFile) }

func listFile(l List) string { return listPrefix + filepath.Base(l.Digest) + ".txt" }

// Take locks the slot. The system frees the lock when the process ends, however
// it ends.
func (s *Slot) Take() error {
	if err := os.MkdirAll(s.folder, 0o700); err != nil {
		return err
	}
	s.lock = flock.New(filepath.Join(s.folder, "lock"))
	if locked, err := s.lock.TryLock(); err != nil || locked {
		return err
	}
	return ErrInUse
}

// Release frees the slot for another copy.
func (s *Slot) Release() {
	_ = s.lock.Close() // it is freed at exit anyway
}

// Idle reports whether no copy has the slot now.
func (s Slot) Idle() bool {
	if s.Take() != nil {
		return false
	}
	s.Release()
	return true
}

// awaitExit gives a copy that has the slot a moment to end. A killed one keeps its
// lock until the system has freed its memory, and a restart can come sooner.
func (s Slot) awaitExit() {
	const patience, pause = 400 * time.Millisecond, 10 * time.Millisecond
	for end := time.Now().Add(patience); !s.Idle() && time.Now().Before(end); {
		time.Sleep(pause)
	}
}

// Read returns the slot's state. It needs no lock, because writes are atomic.
func (s *Slot) Read() (State, error) {
	text, err := os.ReadFile(s.path())
	if err != nil {
		return State{}, err
	}
	state, err := Decode(text)
	if state.List.Digest != "" && state.List.Path == "" {
		pasted, _ := os.ReadFile(filepath.Join(s.folder, listFile(state.List))) // the window says so if a list is gone
		state.List.Text = string(pasted)
	}
	return state, err
}

// setAside gives a file of the slot a name that nothing writes to or removes, and
// returns its path.
func (s *Slot) setAside(name, ending string) (string, error) {
	aside := filepath.Join(s.folder, "damaged-"+time.Now().Format("2006-01-02-150405.000000")+ending)
	return aside, robustio.Rename(filepath.Join(s.folder, name), aside)
}

// setListsAside saves the slot's pasted lists from the next write, which would
// remove them. It returns a sentence for each that says where it is.
func (s *Slot) setListsAside() (notices []string, err error) {
	entries, err := os.ReadDir(s.folder)
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, listPrefix) {
			aside, err := s.setAside(name, "-"+name)
			if err != nil {
				return notices, err
			}
			notices = append(notices, "The list that you had pasted is kept as "+aside+".")
		}
	}
	return notices, err
}

// write saves a pasted list before the state that names it, and removes an earlier
// one only afterwards, so that what is on disk is whole at every moment.
func (s *Slot) write(state State) error {
	text, err := Encode(state)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(s.folder, 0o700); err != nil {
		return err
	}
	pasted := filepath.Join(s.folder, listFile(state.List))
	if _, err := os.Stat(pasted); state.List.Text != "" && errors.Is(err, fs.ErrNotExist) {
		if err := writeFile(pasted, state.List.Text); err != nil {
			return err
		}
	}
	if err := writeFile(s.path(), string(text)); err != nil {
		return err
	}
	entries, _ := os.ReadDir(s.folder) // what is missed now goes next time
	for _, entry := range entries {
		name := entry.Name()
		oldList := strings.HasPrefix(name, listPrefix) && name != listFile(state.List)
		if oldList || strings.HasPrefix(name, save.DraftPrefix) {
			_ = os.RemoveAll(filepath.Join(s.folder, name))
		}
	}
	return nil
}

func writeFile(path, text string) error {
	return save.File(path, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}
