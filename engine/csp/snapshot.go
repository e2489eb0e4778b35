package csp

import (
	"slices"

	"backtrack/engine/search"
)

// A memory is what a searcher knows beyond its path. Memories share the levels that
// did not change between them, since a thousand queens make 12 MB of removals.
type memory struct {
	cursor
	levels   []*level
	queue    queue
	restored []Removal
	bytes    int
}

func (m *memory) Bytes() int { return m.bytes }

// Peek implements [search.Searcher].
func (s *Searcher) Peek() *search.State { return &s.state }

// Tally implements [search.Searcher].
func (s *Searcher) Tally() search.Tally { return s.tally }

// Save implements [search.Searcher]. It leaves out the reason and the detail, which
// a restored searcher works out again.
func (s *Searcher) Save() search.Snapshot {
	// A shared level is counted by the memory that first held it. That one may be
	// dropped, so each also answers for some of what it shares.
	const levelBytes, mostShared = 3*sliceBytes + wordBytes, 16 << 10
	own, shared := wordBytes*(len(s.levels)+len(s.queue.rest())), 0
	restored := s.justRestored()
	own += removalBytes * len(restored)
	for _, l := range s.levels {
		bytes := levelBytes + removalBytes*cap(l.removals) + wordBytes*(len(l.order)+len(l.conflicts))
		if l.saved {
			shared += bytes
			continue
		}
		own += bytes
		l.saved = true
	}
	state := s.state
	state.Path = slices.Clone(state.Path)
	return search.Snapshot{State: state, Memory: &memory{
		cursor:   s.cursor,
		restored: restored,
		levels:   slices.Clone(s.levels),
		queue:    queue{source: s.queue.source, next: s.queue.next, variables: slices.Clone(s.queue.rest())},
		bytes:    own + min(shared, mostShared),
	}}
}

// Restore implements [search.Searcher]. It redoes only the levels that differ.
func (s *Searcher) Restore(to search.Snapshot) {
	m := to.Memory.(*memory)
	shared := search.SharedDepth(s.state.Path, to.Path)
	for len(s.levels) > shared {
		s.popLevel()
	}
	for _, l := range m.levels[shared:] {
		for _, removal := range l.removals {
			s.domains[removal.Cell].remove(int(removal.Value))
		}
	}
	s.levels = append(s.levels[:0], m.levels...)

	for _, move := range s.state.Path {
		s.value[move.Cell] = search.NoValue
		s.depth[move.Cell] = 0
	}
	for i, move := range to.Path {
		s.value[move.Cell] = int(move.Value)
		s.depth[move.Cell] = i + 1
	}

	s.queue.clear()
	s.queue.source, s.queue.next = m.queue.source, m.queue.next
	for _, x := range m.queue.variables {
		s.queue.push(x)
	}
	s.cursor = m.cursor
	s.restored = m.restored
	s.state.Path = append(s.state.Path[:0], to.Path...)
	s.state = search.State{Counters: to.Counters, Path: s.state.Path, Open: to.Open, Last: to.Last, Err: to.Err}
}
