package schedule

import "sync"

// waitingPerJob is how many chunks the other jobs can run ahead of a slow one, and
// so bounds the memory.
const waitingPerJob = 4

// A reorderBuffer takes finished chunks in any order, and delivers them in the list's.
type reorderBuffer[Result any] struct {
	deliver func(*Chunk[Result]) error
	room    int

	changed   *sync.Cond
	delivered int                    // puzzles
	waiting   map[int]*Chunk[Result] // by First
	free      []*Chunk[Result]
	err       error // why delivery ended
}

func newReorderBuffer[Result any](jobs int, deliver func(*Chunk[Result]) error) *reorderBuffer[Result] {
	return &reorderBuffer[Result]{
		deliver: deliver,
		room:    waitingPerJob * jobs,
		changed: sync.NewCond(new(sync.Mutex)),
		waiting: map[int]*Chunk[Result]{},
	}
}

// exchange takes a finished chunk, and returns one to fill next: the last that was
// used, which is still in the cache. It waits while the buffer is full.
func (b *reorderBuffer[Result]) exchange(finished *Chunk[Result]) (*Chunk[Result], error) {
	if b.deliver == nil {
		return finished, finished.err
	}
	b.changed.L.Lock()
	defer b.changed.L.Unlock()
	b.waiting[finished.First] = finished
	b.deliverDue()
	b.changed.Broadcast()
	for b.err == nil && len(b.waiting) >= b.room {
		b.changed.Wait()
	}
	if len(b.free) == 0 {
		return new(Chunk[Result]), b.err
	}
	next := b.free[len(b.free)-1]
	b.free = b.free[:len(b.free)-1]
	return next, b.err
}

func (b *reorderBuffer[Result]) deliverDue() {
	for b.err == nil && b.waiting[b.delivered] != nil {
		chunk := b.waiting[b.delivered]
		delete(b.waiting, b.delivered)
		b.delivered += len(chunk.Items)
		b.err = chunk.err
		if b.err == nil {
			b.err = b.deliver(chunk)
		}
		b.free = append(b.free, chunk)
	}
}
