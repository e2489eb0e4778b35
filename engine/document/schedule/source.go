package schedule

import (
	"sync"

	"backtrack/engine/format"
)

// A source cuts the list into chunks, for one job at a time.
type source[Result any] struct {
	read func(*format.Batch, int) bool
	slow func(*format.Item) bool

	lock  sync.Mutex
	taken int           // puzzles
	ahead []format.Item // read, but cut from their chunk
	ended bool
}

// fill puts the next puzzles in a chunk, and reports whether there were any.
func (s *source[Result]) fill(chunk *Chunk[Result], limit int) bool {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.ahead != nil {
		chunk.Batch = format.Batch{Items: s.ahead}
		s.ahead = nil
	} else if s.ended || !s.read(&chunk.Batch, limit) {
		s.ended = true
		return false
	}
	if cut := s.cut(chunk.Items); cut < len(chunk.Items) {
		// The batch gives up its memory, which the puzzles ahead still use.
		s.ahead = chunk.Items[cut:]
		chunk.Batch = format.Batch{Items: chunk.Items[:cut:cut]}
	}
	chunk.First = s.taken
	s.taken += len(chunk.Items)
	return true
}

// cut returns how many puzzles may share a chunk: those before a slow one, or that alone.
func (s *source[Result]) cut(items []format.Item) int {
	for i := range items {
		if s.slow(&items[i]) {
			return max(i, 1)
		}
	}
	return len(items)
}
