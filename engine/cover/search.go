package cover

import (
	"slices"

	"backtrack/engine/search"
)

// A Search is Algorithm X as a [search.Searcher]: choose the column with the
// fewest rows, take each of them in turn, and put it back on a dead end. The rows
// of one column may be placements in different cells.
type Search struct {
	build func() *Matrix
	links *links // nil until it is needed, since a large matrix is slow to build
	state search.State
	tally search.Tally

	taken []branch // for each move of the path
	open  branch
}

// A branch is a chosen column, and the node in it that was tried last. Before the
// first, that is its head.
type branch struct{ column, node int32 }

// New returns a search that has not yet made a step.
func New(build func() *Matrix) *Search { return &Search{build: build, open: branch{none, none}} }

func (s *Search) link() {
	if s.links == nil {
		s.links = newLinks(s.build())
	}
}

// Run implements [search.Searcher].
func (s *Search) Run(steps int64) {
	s.link()
	for ; steps > 0 && s.state.Last.Kind != search.Exhausted; steps-- {
		switch s.state.Last.Kind {
		case search.Start, search.Place:
			s.choose()
		case search.Choose, search.Erase:
			s.tryNextRow()
		default:
			s.backtrack()
		}
		s.state.Steps++
		if s.state.Last.Kind == search.Solved {
			return
		}
	}
}

func (s *Search) choose() {
	column, looked := s.links.fewest()
	s.state.Checks += looked
	s.open = branch{column, column}
	s.state.Open = search.Move{}
	switch {
	case column == none:
		s.state.Solutions++
		s.did(search.Solved)
	case s.links.size[column] == 0:
		s.did(search.Fail)
	default:
		s.state.Open = s.move(s.links.down[column])
		s.state.Open.Value = search.NoValue
		s.did(search.Choose)
	}
}

func (s *Search) tryNextRow() {
	next := s.links.down[s.open.node]
	if next == s.open.column {
		s.state.Last = search.Step{Kind: search.DeadEnd, Cell: int(s.state.Open.Cell)}
		return
	}
	s.open.node = next
	s.take()
	s.state.Placements++
	s.tally.Add(int(s.state.Open.Cell))
	s.did(search.Place)
}

func (s *Search) backtrack() {
	if len(s.taken) == 0 {
		s.state.Last = search.Step{Kind: search.Exhausted}
		return
	}
	s.putBack()
	s.state.Backtracks++
	s.did(search.Erase)
}

// take puts the open branch's row on the path.
func (s *Search) take() {
	s.links.take(s.links.rowOf(s.open.node))
	s.state.Open = s.move(s.open.node)
	s.state.Path = append(s.state.Path, s.state.Open)
	s.taken = append(s.taken, s.open)
}

// putBack takes the latest row off the path, and opens its branch again.
func (s *Search) putBack() {
	top := len(s.taken) - 1
	s.open, s.state.Open = s.taken[top], s.state.Path[top]
	s.taken, s.state.Path = s.taken[:top], s.state.Path[:top]
	s.links.putBack(s.links.rowOf(s.open.node))
}

func (s *Search) move(node int32) search.Move {
	row := s.links.matrix.Rows[s.links.rowOf(node)]
	return search.Move{Cell: row.Cell, Value: row.Value, Mode: search.TrustEach}
}

// did notes a step about the open move.
func (s *Search) did(kind search.Kind) {
	s.state.Last = search.Step{Kind: kind, Cell: int(s.state.Open.Cell), Value: int(s.state.Open.Value)}
}

// Peek implements [search.Searcher].
func (s *Search) Peek() *search.State { return &s.state }

// Tally implements [search.Searcher].
func (s *Search) Tally() search.Tally { return s.tally }

// State implements [search.Searcher]. Its Detail is a [Detail].
func (s *Search) State() search.State {
	s.link()
	state := s.state
	state.Path = slices.Clone(state.Path)
	state.Detail = s.detail()
	return state
}

// A memory is the branches of the path, and last the open one.
type memory []branch

func (m memory) Bytes() int { return 8 * len(m) }

// Save implements [search.Searcher].
func (s *Search) Save() search.Snapshot {
	return search.Snapshot{State: s.State(), Memory: append(memory(slices.Clone(s.taken)), s.open)}
}

// Restore implements [search.Searcher]. It puts back and takes rows until the
// path is the snapshot's.
func (s *Search) Restore(to search.Snapshot) {
	s.link()
	branches, _ := to.Memory.(memory)
	shared := search.SharedDepth(s.state.Path, to.Path)
	for len(s.taken) > shared {
		s.putBack()
	}
	for _, s.open = range branches[shared:len(to.Path)] {
		s.take()
	}
	s.open = branches[len(to.Path)]
	s.state = search.State{Counters: to.Counters, Path: s.state.Path, Open: to.Open, Last: to.Last}
}
