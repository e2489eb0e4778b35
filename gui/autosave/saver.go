package autosave

import (
	"reflect"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// gatherTime is how long changes are gathered into one write. It leaves most
	// of a second for a busy machine and a slow disk.
	gatherTime = 150 * time.Millisecond
	retryTime  = 3 * time.Second
)

// A Thread is the UI thread, as a saver needs it. Any goroutine may call its functions.
type Thread struct {
	Post  func(do func())
	After func(delay time.Duration, do func())
}

// A Saver keeps a slot up to date with a window. While nothing changes it has no
// goroutine and no timer. Its methods belong to the UI thread.
type Saver struct {
	ui       Thread
	snapshot func() State
	report   func(error)
	slot     *Slot
	due      bool
	closed   bool
	failing  bool

	waiting atomic.Pointer[State] // the latest that is not yet being written
	writing sync.Mutex
	written State
}

// NewSaver returns a saver that owns a slot. Report is told the error when writes
// begin to fail, and nil when they work again.
func NewSaver(ui Thread, slot *Slot, snapshot func() State, report func(error)) *Saver {
	return &Saver{ui: ui, slot: slot, snapshot: snapshot, report: report}
}

// Slot returns the number of the saver's slot.
func (s *Saver) Slot() int { return s.slot.Number }

// Failing reports whether the last write failed.
func (s *Saver) Failing() bool { return s.failing }

// Touch says that the state may have changed. It is cheap enough for every frame.
func (s *Saver) Touch() {
	if !s.due {
		s.due = true
		s.ui.After(gatherTime, s.start)
	}
}

func (s *Saver) start() {
	s.due = false
	if s.closed {
		return
	}
	if state := s.snapshot(); s.waiting.Swap(&state) == nil {
		go s.write(func(err error) { s.ui.Post(func() { s.finished(err) }) })
	}
}

// write saves the waiting state, if there is one. Taking it under the lock keeps an
// older state from landing after a newer one.
func (s *Saver) write(done func(error)) {
	s.writing.Lock()
	defer s.writing.Unlock()
	state := s.waiting.Swap(nil)
	if state == nil {
		return
	}
	var err error
	if !reflect.DeepEqual(*state, s.written) { // which passes over a shared history at once
		err = s.slot.write(*state)
		if err == nil {
			s.written = *state
		}
	}
	done(err)
}

func (s *Saver) finished(err error) {
	if s.closed || s.failing == (err != nil) {
		return
	}
	s.failing = err != nil
	s.report(err)
	s.retry()
}

func (s *Saver) retry() {
	if s.failing && !s.closed {
		s.ui.After(retryTime, func() {
			s.start()
			s.retry()
		})
	}
}

// Flush writes the state now, and waits.
func (s *Saver) Flush() error {
	state := s.snapshot()
	s.writing.Lock()
	defer s.writing.Unlock()
	s.waiting.Store(nil)
	err := s.slot.write(state)
	if err == nil {
		s.written = state
	}
	return err
}

// SetListAside keeps the text of a pasted list that could not be reopened, and
// returns sentences that say where.
func (s *Saver) SetListAside() ([]string, error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	return s.slot.setListsAside()
}

// Close frees the slot. Call Flush first.
func (s *Saver) Close() {
	s.closed = true
	s.slot.Release()
}
