package launch

import (
	"sync/atomic"

	"fyne.io/fyne/v2"
)

// A queue is [fyne.Do] until it is closed, and then drops what it is given. Once
// Fyne's loop ends, fyne.Do panics or runs the function on the caller's goroutine.
type queue struct{ closed atomic.Bool }

func (q *queue) post(do func()) {
	if q.closed.Load() {
		return
	}
	fyne.Do(func() {
		if !q.closed.Load() {
			do()
		}
	})
}

func (q *queue) close() { q.closed.Store(true) }

// closeWith closes the queue and, if it was open, posts one last function.
func (q *queue) closeWith(last func()) {
	if !q.closed.Swap(true) {
		fyne.Do(last)
	}
}
