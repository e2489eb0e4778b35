package history_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/replay/history"
	"backtrack/engine/search"
)

// A walk is a searcher with no loop and no tree, like a local search. It rewrites
// cells at random, so its next step depends on a generator and not on its path.
type walk struct {
	state  search.State
	random rand.PCG
	bytes  int // what its memory claims to weigh
}

type walkMemory struct {
	random rand.PCG
	bytes  int
}

func (m walkMemory) Bytes() int { return m.bytes }

func newWalk(bytes int) *walk {
	return &walk{state: search.State{Path: make([]search.Move, 8)}, random: *rand.NewPCG(1, 2), bytes: bytes}
}

func (w *walk) Run(steps int64) {
	for range steps {
		cell := int(w.random.Uint64() % 8)
		value := int(w.random.Uint64()%8) + 1
		w.state.Path[cell] = search.Move{Cell: int32(cell), Value: int32(value)}
		w.state.Last = search.Step{Kind: search.Place, Cell: cell, Value: value}
		w.state.Steps++
	}
}

func (w *walk) Peek() *search.State { return &w.state }

func (w *walk) Tally() search.Tally { return search.Tally{0} }

func (w *walk) State() search.State {
	state := w.state
	state.Path = slices.Clone(state.Path)
	return state
}

func (w *walk) Save() search.Snapshot {
	return search.Snapshot{State: w.State(), Memory: walkMemory{w.random, w.bytes}}
}

func (w *walk) Restore(to search.Snapshot) {
	w.state = to.State
	w.state.Path = slices.Clone(to.Path)
	w.random = to.Memory.(walkMemory).random
}

// erasures counts the backtracks that some rules have seen.
type erasures int

func (erasures) Bytes() int { return 8 }

// fickle are rules for the loop whose check depends on the branches they have left.
type fickle struct {
	depth  int
	erased erasures
}

func (r *fickle) Choose() search.Choice {
	if r.depth == 20 {
		return search.Choice{Mode: search.Broken}
	}
	return search.Choice{Mode: search.TryEach, Cell: r.depth}
}

func (r *fickle) Next(_, after int) int        { return (after + 1) % 5 }
func (r *fickle) Legal(_, value int) bool      { return (value+int(r.erased))%3 != 0 }
func (r *fickle) Place(_, _ int)               { r.depth++ }
func (r *fickle) Detail() search.Payload       { return r.erased }
func (r *fickle) Remember() search.Payload     { return r.erased }
func (r *fickle) Recall(memory search.Payload) { r.erased = memory.(erasures) }

func (r *fickle) Erase(_, _ int) {
	r.depth--
	r.erased++
}

func TestASearcherWithMemoryRewindsExactly(t *testing.T) {
	const steps = 40_000
	for name, start := range map[string]func() search.Searcher{
		"its own searcher":  func() search.Searcher { return newWalk(16) },
		"rules in the loop": func() search.Searcher { return search.New(&fickle{}) },
	} {
		t.Run(name, func(t *testing.T) {
			stepped := start()
			states := []search.State{stepped.State()}
			for range steps {
				stepped.Run(1)
				states = append(states, stepped.State())
			}
			recorder := history.NewRecorder(start())
			recorder.Extend(t.Context(), history.At(steps))
			record := recorder.Record()
			require.Greater(t, len(record.Checkpoints), 4)

			cursor := history.NewCursor(start())
			rng := rand.New(rand.NewPCG(5, 6))
			for _, k := range append(rng.Perm(steps)[:200], steps, 0, 1) {
				require.True(t, cursor.Seek(t.Context(), record, history.At(int64(k))))
				require.True(t, same(cursor.State(), states[k]), "step %d", k)
			}
		})
	}
}

func TestLargeMemoriesAreThinned(t *testing.T) {
	const megabyte = 1 << 20
	recorder := history.NewRecorder(newWalk(megabyte))
	recorder.Extend(t.Context(), history.At(2_000_000))
	require.Less(t, len(recorder.Record().Checkpoints), 16)
}
