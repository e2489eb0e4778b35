package cli

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const progressInterval = 500 * time.Millisecond

// A progress is one line on standard error, if that is a terminal, that says
// how long the command has run and how far it has come.
type progress struct {
	terminal io.Writer
	describe atomic.Pointer[func() string]
	muted    atomic.Bool // while the user types on the same terminal

	screen sync.Mutex
	shown  int // the line's length
}

// show sets the function that says how far the work has come. It is called
// from another goroutine.
func (p *progress) show(describe func() string) { p.describe.Store(&describe) }

// fraction returns a function to call with the share of the work that is done.
// The line then shows that, and the time left.
func (p *progress) fraction() func(done float64) {
	began := time.Now()
	return func(done float64) {
		if done <= 0 {
			return
		}
		left := time.Duration(time.Since(began).Seconds()*(1-done)/done+1) * time.Second
		p.show(func() string { return fmt.Sprintf("%.1f%%, about %v left", 100*done, left) })
	}
}

// start keeps the line up to date until stop is called.
func (p *progress) start() (stop func()) {
	if !isTerminal(p.terminal) {
		return func() {}
	}
	began := time.Now()
	ticker := time.NewTicker(progressInterval)
	stopped := make(chan struct{})
	go func() {
		for {
			select {
			case <-ticker.C:
				p.draw(time.Since(began))
			case <-stopped:
				return
			}
		}
	}()
	return func() {
		p.muted.Store(true)
		close(stopped)
		_, _ = p.clearing(p.terminal).Write(nil)
	}
}

func (p *progress) draw(elapsed time.Duration) {
	line := "Working for " + elapsed.Round(time.Second).String()
	if describe := p.describe.Load(); describe != nil {
		line += ": " + (*describe)()
	}
	p.screen.Lock()
	defer p.screen.Unlock()
	if !p.muted.Load() {
		p.shown = max(p.shown, len(line))
		fmt.Fprintf(p.terminal, "\r%-*s", p.shown, line)
	}
}

// clearing returns a writer that takes the line off the screen before it
// writes there.
func (p *progress) clearing(w io.Writer) io.Writer {
	if !isTerminal(w) {
		return w
	}
	return clearingWriter{p, w}
}

type clearingWriter struct {
	progress *progress
	to       io.Writer
}

func (w clearingWriter) Write(text []byte) (int, error) {
	p := w.progress
	p.screen.Lock()
	defer p.screen.Unlock()
	if p.shown > 0 {
		fmt.Fprint(p.terminal, "\r", strings.Repeat(" ", p.shown), "\r")
		p.shown = 0
	}
	return w.to.Write(text)
}
