// Package local is min-conflicts, a local search. It gives every cell a value, and
// then moves a cell that is in conflict to the value with the fewest conflicts,
// again and again. It keeps no list of what it has tried, so it can find a
// solution but can neither count them nor prove that there is none.
package local

import (
	"math/rand/v2"
	"slices"

	"backtrack/engine/search"
)

const (
	// MaxSteps is the step at which the search gives up.
	MaxSteps = 200_000
	// When the best value of a cell is the one that it has, one time in walkOneIn it
	// takes any value. Otherwise it could stay in a local minimum for ever.
	walkOneIn = 10
)

// A Board holds values that may break the rules. Cells count from 0, and a cell's
// values from 1.
type Board interface {
	// Open returns the cells that the search fills, in order.
	Open() []int
	// Values returns how many values a cell has.
	Values(cell int) int
	// Conflicts returns how many rules a value in the cell breaks, or would break,
	// with the values of the other cells.
	Conflicts(cell, value int) int
	// Set replaces a cell's value. [search.NoValue] empties it.
	Set(cell, value int)
	// Fixed returns the conflicts that no open cell has a part in.
	Fixed() int
	// Err returns the error of the first rule that could not be tested since it was
	// last called.
	Err() error
}

// A Search is min-conflicts as a [search.Searcher]. Its path holds each cell once,
// the latest to move last. A move counts as a backtrack and a placement.
type Search struct {
	board  Board
	open   []int
	values []int // for each cell up to the last open one
	seed   uint64
	state  search.State
	tally  search.Tally
	last   Detail
	ties   []int // room for the cells or values to pick from
}

// New returns a search of an empty board. Equal seeds give equal steps.
func New(board Board, seed uint64) *Search {
	s := &Search{board: board, open: board.Open(), seed: seed, state: search.State{Repairs: true}}
	if len(s.open) > 0 {
		s.values = make([]int, slices.Max(s.open)+1)
	}
	return s
}

// Run implements [search.Searcher]. After a solution, its next step gives up.
func (s *Search) Run(steps int64) {
	state := &s.state
	for ; steps > 0 && state.Err == nil; steps-- {
		state.Steps++
		s.last = Detail{}
		if state.Last.Kind == search.Start {
			state.Conflicts = int64(s.board.Fixed())
		}
		// Each step has its own dice, so a snapshot need not save them.
		dice := dice{*rand.NewPCG(s.seed, uint64(state.Steps)*goldenRatio)}
		full := len(state.Path) == len(s.open)
		switch {
		case full && state.Conflicts == 0 && state.Solutions == 0:
			state.Solutions++
			state.Last = search.Step{Kind: search.Solved}
			return
		case state.Solutions > 0 || state.Steps >= MaxSteps:
			s.stop(search.ErrGaveUp)
		case !full && s.board.Values(s.open[len(state.Path)]) == 0:
			s.stop(search.ErrGaveUp)
		case !full:
			cell := s.open[len(state.Path)]
			s.place(cell, s.leastConflicted(cell, &dice))
		case state.Last.Kind == search.Choose:
			s.repair(state.Last.Cell, &dice)
		default:
			s.chooseConflicted(&dice)
		}
		if err := s.board.Err(); err != nil {
			s.stop(err)
		}
	}
}

// stop ends the search without proving anything.
func (s *Search) stop(why error) {
	s.state.Last = search.Step{Kind: search.Exhausted}
	s.state.Err = why
}

// chooseConflicted picks any cell that is in conflict. If only givens are, there
// is nothing to move.
func (s *Search) chooseConflicted(dice *dice) {
	s.ties = s.conflicted(s.ties[:0])
	s.state.Checks += int64(len(s.open))
	if len(s.ties) == 0 {
		s.stop(search.ErrGaveUp)
		return
	}
	cell := s.ties[dice.below(len(s.ties))]
	s.state.Open = search.Move{Cell: int32(cell), Mode: search.TrustEach}
	s.state.Last = search.Step{Kind: search.Choose, Cell: cell}
}

func (s *Search) conflicted(cells []int) []int {
	for _, cell := range s.open {
		if value := s.values[cell]; value != search.NoValue && s.board.Conflicts(cell, value) > 0 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// leastConflicted returns any of a cell's values with the fewest conflicts.
func (s *Search) leastConflicted(cell int, dice *dice) int {
	values, fewest := s.board.Values(cell), 0
	s.state.Checks += int64(values)
	for value := 1; value <= values; value++ {
		conflicts := s.board.Conflicts(cell, value)
		if value == 1 || conflicts < fewest {
			fewest = conflicts
			s.ties = s.ties[:0]
		}
		if conflicts == fewest {
			s.ties = append(s.ties, value)
		}
	}
	return s.ties[dice.below(len(s.ties))]
}

func (s *Search) repair(cell int, dice *dice) {
	from, to := s.values[cell], s.leastConflicted(cell, dice)
	if to == from && dice.below(walkOneIn) == 0 {
		to = 1 + dice.below(s.board.Values(cell))
		s.last.Random = true
	}
	s.last.From = from
	s.state.Conflicts -= int64(s.board.Conflicts(cell, from))
	s.state.Path = slices.DeleteFunc(s.state.Path, func(m search.Move) bool { return int(m.Cell) == cell })
	s.state.Backtracks++
	s.place(cell, to)
}

func (s *Search) place(cell, value int) {
	s.last.Here = s.board.Conflicts(cell, value)
	s.state.Conflicts += int64(s.last.Here)
	s.set(cell, value)
	s.state.Open = search.Move{Cell: int32(cell), Value: int32(value), Mode: search.TrustEach}
	s.state.Path = append(s.state.Path, s.state.Open)
	s.state.Placements++
	s.tally.Add(cell)
	s.state.Last = search.Step{Kind: search.Place, Cell: cell, Value: value}
}

func (s *Search) set(cell, value int) {
	s.board.Set(cell, value)
	s.values[cell] = value
}

// goldenRatio spreads the numbers of steps over all 64 bits of a generator's seed.
const goldenRatio = 0x9E3779B97F4A7C15

// dice give the same numbers on every platform and with every release of Go.
type dice struct{ source rand.PCG }

func (d *dice) below(n int) int { return int(d.source.Uint64() % uint64(n)) }
