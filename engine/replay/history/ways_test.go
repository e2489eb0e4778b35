package history_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/enginetest"
	"backtrack/engine/queens"
	"backtrack/engine/replay/history"
	"backtrack/engine/search"
)

func recordUpTo(
	tb testing.TB, offers engine.Offers, strategy engine.Strategy, steps int64,
) (engine.Offer, history.Record) {
	offer, err := offers.Find(strategy)
	require.NoError(tb, err)
	recorder := history.NewRecorder(offer.Start())
	recorder.Reach(tb.Context(), history.At(steps))
	return offer, recorder.Record()
}

func TestSeekingEqualsSteppingInDancingLinksAndMinConflicts(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	grid := enginetest.RandomSudoku(rng, 9, 60, false)
	for _, strategy := range []engine.Strategy{engine.DancingLinks, engine.SeededMinConflicts(5)} {
		for _, offers := range []engine.Offers{
			queens.Puzzle{N: 3}.Strategies(), queens.Puzzle{N: 8}.Strategies(), queens.Puzzle{N: 60}.Strategies(),
			grid.Strategies(),
		} {
			offer, record := recordUpTo(t, offers, strategy, 4000)
			stepped := offer.Start()
			states := []search.State{stepped.State()}
			for range record.Frontier().Steps {
				stepped.Run(1)
				states = append(states, stepped.State())
			}
			cursor := history.NewCursor(offer.Start())
			for _, step := range append(rng.Perm(len(states))[:min(len(states), 60)], len(states)-1, 1, 0) {
				require.True(t, cursor.Seek(t.Context(), record, history.At(int64(step))))
				got, want := cursor.State(), states[step]
				require.Equal(t, fmt.Sprint(want.Path), fmt.Sprint(got.Path))
				got.Path = want.Path // empty may be nil
				require.Equal(t, want, got, "%v at step %d", strategy, step)
			}
		}
	}
}

// hopelessQueens has no solution, but leaves min-conflicts queens to move to its last step.
func hopelessQueens(n int) engine.Offers {
	return queens.Puzzle{N: n, Placed: []engine.Square{{Row: 0, Col: 0}, {Row: 0, Col: 1}}}.Strategies()
}

func TestALongRunOfMinConflictsKeepsLittle(t *testing.T) {
	_, record := recordUpTo(t, hopelessQueens(500), engine.MinConflicts, 60_000)
	require.EqualValues(t, 60_000, record.Frontier().Steps)
	bytes := 0
	for _, checkpoint := range record.Checkpoints {
		bytes += checkpoint.Bytes()
	}
	require.Less(t, bytes, 13<<20)
}

func BenchmarkSeekInDancingLinksAndMinConflicts(b *testing.B) {
	for _, run := range []struct {
		name     string
		offers   engine.Offers
		strategy engine.Strategy
	}{
		{"links-14", queens.Puzzle{N: 14}.Strategies(), engine.DancingLinks},
		{"links-200", queens.Puzzle{N: 200}.Strategies(), engine.DancingLinks},
		{"links-1000", queens.Puzzle{N: 1000}.Strategies(), engine.DancingLinks},
		{"conflicts-1000", hopelessQueens(1000), engine.MinConflicts},
	} {
		b.Run(run.name, func(b *testing.B) {
			offer, record := recordUpTo(b, run.offers, run.strategy, 200_000)
			cursor, rng := history.NewCursor(offer.Start()), rand.New(rand.NewPCG(1, 2))
			for b.Loop() {
				cursor.Seek(b.Context(), record, history.At(rng.Int64N(record.Frontier().Steps)))
				cursor.State()
			}
		})
	}
}
