package history_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"backtrack/engine"
	"backtrack/engine/enginetest"
	"backtrack/engine/queens"
	"backtrack/engine/replay/history"
	"backtrack/engine/search"
)

func Example() {
	p, ctx := queens.Puzzle{N: 8}, context.Background()
	recorder := history.NewRecorder(enginetest.Search(p, engine.Backtracking))
	recorder.Extend(ctx, history.End())

	cursor := history.NewCursor(enginetest.Search(p, engine.Backtracking))
	cursor.Seek(ctx, recorder.Record(), history.At(18))
	fmt.Println(recorder.Record().Frontier().Steps, "steps")
	fmt.Println(p.Tell(engine.Backtracking, cursor.State()))
	// Output:
	// 1200 steps
	// No queen can go in row 5, column 2: the queen in row 4 attacks it along the column.
}

type puzzle interface {
	Strategies() engine.Offers
}

// A run is a search made twice: once recorded, and once with every state kept.
type run struct {
	record history.Record
	cursor history.Cursor
	states []search.State
}

func eachRun(t *testing.T, check func(*testing.T, *rand.Rand, run)) {
	rng := rand.New(rand.NewPCG(7, 8))
	for name, p := range map[string]puzzle{
		"sudoku": enginetest.RandomSudoku(rng, 9, 62, false),
		"killer": enginetest.RandomSudoku(rng, 9, 74, true),
		"queens": queens.Puzzle{N: 10, Placed: []engine.Square{{Row: 3, Col: 3}}},
	} {
		for _, strategy := range engine.Strategies() {
			t.Run(name+"/"+strategy.String(), func(t *testing.T) {
				s := enginetest.Search(p, strategy)
				recorder := history.NewRecorder(enginetest.Search(p, strategy))
				r := run{cursor: history.NewCursor(enginetest.Search(p, strategy)), states: []search.State{s.State()}}
				for len(r.states) < 20000 && s.Peek().Last.Kind != search.Exhausted {
					s.Step()
					r.states = append(r.states, s.State())
				}
				r.record = recorder.Record()
				for ; r.record.Frontier().Steps < s.Peek().Steps; r.record = recorder.Record() {
					recorder.Extend(t.Context(), history.At(s.Peek().Steps))
				}
				check(t, rand.New(rand.NewPCG(9, 10)), r)
			})
		}
	}
}

func same(a, b search.State) bool {
	return a.Counters == b.Counters && a.Last == b.Last && a.Open == b.Open && slices.Equal(a.Path, b.Path) &&
		reflect.DeepEqual(a.Reason, b.Reason) && reflect.DeepEqual(a.Detail, b.Detail)
}

func TestSeekingEqualsStepping(t *testing.T) {
	eachRun(t, func(t *testing.T, rng *rand.Rand, r run) {
		for range 20 {
			k := rng.IntN(len(r.states))
			if !r.cursor.Seek(t.Context(), r.record, history.At(int64(k))) || !same(r.cursor.State(), r.states[k]) {
				t.Fatalf("step %d: got %+v, want %+v", k, r.cursor.State(), r.states[k])
			}
			for k = max(k-1, 0); r.states[k].Last.Kind == search.Reject; {
				k--
			}
			r.cursor.Seek(t.Context(), r.record, history.Moved(r.cursor.Peek(), -1, true))
			if !same(r.cursor.State(), r.states[k]) {
				t.Fatalf("back, skipping rejections: at step %d, want %d", r.cursor.Peek().Steps, k)
			}
		}
	})
}

func changes(step search.Step, cell int) bool {
	return step.Cell == cell && (step.Kind.Writes() || step.Kind == search.Erase)
}

func TestBeforeFindsTheLastChangeOfACell(t *testing.T) {
	eachRun(t, func(t *testing.T, rng *rand.Rand, r run) {
		for range 10 {
			k := rng.IntN(len(r.states))
			cell := r.states[rng.IntN(len(r.states))].Last.Cell
			want := max(k-1, 0)
			for want > 0 && !changes(r.states[want].Last, cell) {
				want--
			}
			got, ok := r.cursor.Before(t.Context(), r.record, int64(k), history.ChangesOf(cell))
			if got != int64(want) || ok != (want > 0) {
				t.Fatalf("cell %d before step %d: got %d, want %d", cell, k, got, want)
			}
		}
	})
}

func TestHeatAndDepthsAddUp(t *testing.T) {
	eachRun(t, func(t *testing.T, _ *rand.Rand, r run) {
		heat, deepest := slices.Clone(r.record.Heat()), 0
		for _, state := range r.states {
			deepest = max(deepest, state.Depth())
			if state.Last.Kind.Writes() {
				heat[state.Last.Cell]--
			}
		}
		if slices.ContainsFunc(heat, func(left int64) bool { return left != 0 }) {
			t.Errorf("heat is off by %v", heat)
		}
		if span := r.record.Depths(1)[0]; span.Low != 0 || span.High > deepest || span.High < deepest-2 {
			t.Errorf("depths span %v, the deepest is %d", span, deepest)
		}
	})
}

func TestThinningKeepsEveryStepWithinReach(t *testing.T) {
	p, end := queens.Puzzle{N: 1000}, int64(9_000_000)
	recorder := history.NewRecorder(enginetest.Search(p, engine.Backtracking))
	recorder.Extend(t.Context(), history.At(end))
	record := recorder.Record()
	if dense := int(2 * end / 8192); len(record.Checkpoints) > dense*3/4 {
		t.Fatalf("%d checkpoints were not thinned", len(record.Checkpoints))
	}
	s := enginetest.Search(p, engine.Backtracking)
	lastChange := int64(0)
	for s.Peek().Steps < 300_000 {
		if changes(s.Step(), 500) {
			lastChange = s.Peek().Steps
		}
	}
	cursor := history.NewCursor(enginetest.Search(p, engine.Backtracking))
	cursor.Seek(t.Context(), record, history.At(s.Peek().Steps))
	if !same(cursor.State(), s.State()) {
		t.Errorf("got %+v, want %+v", cursor.Peek().Counters, s.Peek().Counters)
	}
	if got, _ := cursor.Before(t.Context(), record, end, history.ChangesOf(500)); got != lastChange || got == 0 {
		t.Errorf("row 500 last changed at step %d, got %d", lastChange, got)
	}
}
