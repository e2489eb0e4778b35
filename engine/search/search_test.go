package search_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"backtrack/engine/search"
)

const (
	leave = 1
	take  = 2
)

// subsets decides for each item in turn whether to leave it or take it, and
// rejects taking more than most.
type subsets struct {
	items         []string
	most, decided int
	taken         []string
}

func (s *subsets) Choose() search.Choice {
	if s.decided == len(s.items) {
		return search.Choice{Mode: search.Complete}
	}
	return search.Choice{Mode: search.TryEach, Cell: s.decided}
}

func (s *subsets) Next(_, after int) int { return (after + 1) % (take + 1) }

func (s *subsets) Legal(_, value int) bool { return value == leave || len(s.taken) < s.most }

func (s *subsets) Place(cell, value int) {
	s.decided++
	if value == take {
		s.taken = append(s.taken, s.items[cell])
	}
}

func (s *subsets) Erase(_, value int) {
	s.decided--
	if value == take {
		s.taken = s.taken[:len(s.taken)-1]
	}
}

// The search knows no grid: these rules list the subsets of at most two items.
func Example() {
	rules := &subsets{items: []string{"a", "b", "c"}, most: 2}
	s := search.New(rules)
	for step := s.Step(); step.Kind != search.Exhausted; step = s.Step() {
		if step.Kind == search.Solved {
			fmt.Print(rules.taken)
		}
	}
	// Output: [][c][b][b c][a][a c][a b]
}

func TestEnumeratesEverySubsetOnce(t *testing.T) {
	rules := &subsets{items: []string{"a", "b", "c", "d", "e", "f", "g"}, most: 7}
	s, seen := search.New(rules), map[string]bool{}
	for {
		found, err := s.Solve(t.Context())
		if err != nil || !found {
			break
		}
		seen[fmt.Sprint(rules.taken)] = true
	}
	if state := s.State(); len(seen) != 128 || state.Solutions != 128 || state.Depth() != 0 {
		t.Errorf("%d different subsets, state %+v", len(seen), state)
	}
	steps := s.State().Steps
	if step := s.Step(); step.Kind != search.Exhausted || s.State().Steps != steps {
		t.Errorf("an exhausted search made the step %+v", step)
	}
}

func TestRestoreResumesTheSameSearch(t *testing.T) {
	fresh := func() *search.Search {
		return search.New(&subsets{items: []string{"a", "b", "c", "d"}, most: 2})
	}
	var states []search.Snapshot
	for s := fresh(); s.Peek().Last.Kind != search.Exhausted; s.Step() {
		states = append(states, s.Save())
	}
	other := fresh()
	for i := range states[1:] {
		from := i * 7 % (len(states) - 1)
		other.Restore(states[from])
		other.Step()
		got, want := other.State(), states[from+1]
		if got.Counters != want.Counters || got.Last != want.Last || !slices.Equal(got.Path, want.Path) {
			t.Fatalf("after step %d: got %+v, want %+v", from, got, want)
		}
	}
}

func TestSolveStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := search.New(&subsets{}).Solve(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
