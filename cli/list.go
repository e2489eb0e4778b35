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

	done chan error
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
		list := newList(in, min(cmp.Or(jobs, runtime.GOMAXPROCS(0)), maxJobs))
		err = list.run(ctx, newWorker, func(c *chunk) error {
			puzzles.Add(int64(len(c.Items)))
			return s.print(in, c)
		})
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
		if err := c.Items[i].Err; err != nil {
			s.complain(in.blame(err))
		}
	}
	_, err := s.out.Write(c.text)
	return err
}

// A list passes a fixed number of chunks round a ring, which bounds its
// memory: a job fills a free one from the input, queues it so that its place
// in the output is settled, and only then works on it.
type list struct {
	jobs        int
	free, queue chan *chunk

	reading sync.Mutex
	in      input
	end     error // why the input ended
}

// chunksPerJob is how far the other jobs can run ahead of a slow chunk.
const chunksPerJob = 4

// maxJobs keeps a slip in --jobs from taking all memory.
const maxJobs = 256

func newList(in input, jobs int) *list {
	chunks := chunksPerJob * jobs
	l := &list{jobs: jobs, in: in, free: make(chan *chunk, chunks), queue: make(chan *chunk, chunks)}
	for range chunks {
		l.free <- &chunk{done: make(chan error, 1)}
	}
	return l
}

func (l *list) run(ctx context.Context, newWorker func() worker, emit func(*chunk) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer close(l.free)
	for range l.jobs {
		go l.work(ctx, newWorker())
	}
	for c := range l.queue {
		if err := <-c.done; err != nil {
			return err
		}
		if err := emit(c); err != nil {
			return err
		}
		l.free <- c
	}
	return nil
}

func (l *list) work(ctx context.Context, work worker) {
	limit := 1
	for c := range l.free {
		if !l.fill(c, limit) {
			return
		}
		began := time.Now()
		c.text, c.status = c.text[:0], succeeded
		err := cmp.Or(work(ctx, c), ctx.Err())
		limit = l.nextLimit(c, time.Since(began))
		if c.done <- err; err != nil {
			return
		}
	}
}

func (l *list) fill(c *chunk, limit int) bool {
	l.reading.Lock()
	defer l.reading.Unlock()
	if l.end != nil {
		return false
	}
	if l.end = l.in.ReadBatch(&c.Batch, limit); l.end != nil {
		close(l.queue)
		return false
	}
	l.queue <- c
	return true
}

// A chunk is large enough to make hand-overs and system calls cheap, and small
// enough to stay in the cache and to share hard puzzles evenly between jobs.
const (
	maxChunk  = 1024
	chunkTime = 10 * time.Millisecond // for all jobs together
)

func (l *list) nextLimit(c *chunk, took time.Duration) int {
	if last := &c.Items[len(c.Items)-1]; last.Kind != format.Sudoku || last.Sudoku.Size > sudoku.Classic {
		return 1 // the next may take a thousand times as long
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
