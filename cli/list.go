package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"backtrack/engine/document"
	"backtrack/engine/format"
	"backtrack/engine/sudoku"
)

// A chunk is a run of puzzles from a list, and what to print for them.
type chunk struct {
	// Batch holds the puzzles. An item's Err, whether from reading or set by
	// the worker, is reported with the file's name.
	format.Batch
	text   []byte
	status status

	number int   // its turn in the output
	err    error // the worker's
}

// A worker appends the results of a chunk's puzzles to its text. Its error
// ends the command.
type worker func(ctx context.Context, c *chunk) error

// jobs is the flag --jobs, for a command to embed.
type jobs struct {
	Jobs uint16 `placeholder:"N" help:"Use N cores (default: all)."`
}

// each streams the puzzles of the files through workers, one for each job or,
// with 0, for each core. It prints their text in input order.
func (s *session) each(ctx context.Context, files []string, jobs int, newWorker func() worker) error {
	if len(files) == 0 {
		files = []string{"-"}
	}
	var puzzles atomic.Int64
	s.progress.show(func() string { return fmt.Sprint("puzzle ", puzzles.Load()+1) })
	for _, file := range files {
		in, err := s.open(file)
		if err != nil {
			s.complain(err)
			continue
		}
		list := newList(in, min(cmp.Or(jobs, runtime.GOMAXPROCS(0)), maxJobs), func(c *chunk) error {
			puzzles.Add(int64(len(c.Items)))
			return s.print(in, c)
		})
		list.slow = s.mayBeSlow
		err = list.run(ctx, newWorker)
		in.Close()
		if err != nil {
			return err
		}
		if !errors.Is(list.end, io.EOF) {
			s.complain(in.blame(list.end))
		}
	}
	return nil
}

func (s *session) print(in input, c *chunk) error {
	s.raise(c.status)
	for i := range c.Items {
		item := &c.Items[i]
		if item.Err != nil {
			s.complain(in.blame(item.Err))
		} else if item.Words != "" {
			s.quoteRules(in, item)
		}
	}
	_, err := s.out.Write(c.text)
	return err
}

// A list has each job read a chunk, work on it and print it, so that no work
// passes between threads. A chunk that is ready before its turn waits for the job
// that prints the one before it.
type list struct {
	jobs int

	reading sync.Mutex
	in      input
	read    int   // chunks
	end     error // why the input ended
	slow    func(*format.Item) bool
	ahead   []format.Item // read, but cut from their chunk

	printing *sync.Cond
	emit     func(*chunk) error
	printed  int
	waiting  map[int]*chunk
	free     []*chunk
	err      error // why the output ended
}

// waitingPerJob is how far the other jobs can run ahead of a slow chunk, and so
// bounds the memory.
const waitingPerJob = 4

// maxJobs keeps a slip in --jobs from taking all memory.
const maxJobs = 256

func newList(in input, jobs int, emit func(*chunk) error) *list {
	return &list{jobs: jobs, in: in, emit: emit, printing: sync.NewCond(new(sync.Mutex)), waiting: map[int]*chunk{}}
}

// run does not wait for the other jobs after an error, as one may be stuck in a
// read. They print nothing more.
func (l *list) run(ctx context.Context, newWorker func() worker) error {
	if l.jobs == 1 {
		return l.work(ctx, newWorker())
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	done := make(chan error, l.jobs)
	for range l.jobs {
		go func(work worker) { done <- l.work(ctx, work) }(newWorker())
	}
	for range l.jobs {
		if err := <-done; err != nil {
			return err
		}
	}
	return nil
}

func (l *list) work(ctx context.Context, work worker) (err error) {
	for c, limit := new(chunk), 1; err == nil && l.fill(c, limit); c, err = l.deliver(c) {
		began := time.Now()
		c.text, c.status = c.text[:0], succeeded
		c.err = cmp.Or(work(ctx, c), ctx.Err())
		limit = l.nextLimit(c, time.Since(began))
	}
	return err
}

func (l *list) fill(c *chunk, limit int) bool {
	lockSoon(&l.reading)
	defer l.reading.Unlock()
	if l.ahead != nil {
		c.Batch, l.ahead = format.Batch{Items: l.ahead}, nil
	} else if l.end == nil {
		l.end = l.in.ReadBatch(&c.Batch, limit)
	}
	if l.end != nil {
		return false
	}
	c.number = l.read
	l.read++
	// A slow puzzle gets a chunk of its own, so that the answers before it are printed.
	for i := range c.Items {
		if cut := max(i, 1); cut < len(c.Items) && l.slow(&c.Items[i]) {
			c.Batch, l.ahead = format.Batch{Items: c.Items[:cut:cut]}, c.Items[cut:]
			break
		}
	}
	return true
}

// mayBeSlow reports whether a puzzle can take a thousand times as long as a plain 9×9.
func (s *session) mayBeSlow(item *format.Item) bool {
	return s.watching || item.Kind != document.Sudoku || item.Sudoku.Size > sudoku.Classic
}

// spinTime is about how long a job takes to read a chunk.
const spinTime = 100 * time.Microsecond

// lockSoon tries for a moment before it sleeps, because waking a thread takes as
// long as solving a chunk of easy puzzles.
func lockSoon(lock *sync.Mutex) {
	for began := time.Now(); !lock.TryLock(); {
		if time.Since(began) > spinTime {
			lock.Lock()
			return
		}
	}
}

// deliver prints every chunk whose turn has come, and returns one to fill next:
// the last that was used, which is still in the cache.
func (l *list) deliver(c *chunk) (*chunk, error) {
	l.printing.L.Lock()
	defer l.printing.L.Unlock()
	l.waiting[c.number] = c
	for ; l.err == nil && l.waiting[l.printed] != nil; l.printed++ {
		next := l.waiting[l.printed]
		delete(l.waiting, l.printed)
		l.err = next.err
		if l.err == nil {
			l.err = l.emit(next)
		}
		l.free = append(l.free, next)
	}
	l.printing.Broadcast()
	for l.err == nil && len(l.waiting) >= waitingPerJob*l.jobs {
		l.printing.Wait()
	}
	if len(l.free) == 0 {
		return new(chunk), l.err
	}
	c, l.free = l.free[len(l.free)-1], l.free[:len(l.free)-1]
	return c, l.err
}

// A chunk is large enough to make hand-overs and system calls cheap, and small
// enough to stay in the cache and to share hard puzzles evenly between jobs.
const (
	maxChunk  = 512
	chunkTime = 10 * time.Millisecond // for all jobs together
)

func (l *list) nextLimit(c *chunk, took time.Duration) int {
	if l.slow(&c.Items[len(c.Items)-1]) {
		return 1 // the next is likely to be so too
	}
	fits := time.Duration(len(c.Items)) * chunkTime / time.Duration(l.jobs) / max(took, 1)
	return int(min(max(fits, 1), maxChunk))
}

// oneByOne returns workers that handle each puzzle alone. An unreadable one
// is handed over too, with its Err set.
func oneByOne(handle func(ctx context.Context, c *chunk, item *format.Item) error) func() worker {
	work := func(ctx context.Context, c *chunk) error {
		for i := range c.Items {
			if err := handle(ctx, c, &c.Items[i]); err != nil {
				return err
			}
		}
		return nil
	}
	return func() worker { return work }
}
