package tree_test

import (
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/enginetest"
	"backtrack/engine/queens"
	"backtrack/engine/replay/tree"
)

// BenchmarkTreeOfABillionSteps reads the tree as a scrub does, at a random step each
// time. The memory is that of the history, the reader and a tree unfolded to its limit.
func BenchmarkTreeOfABillionSteps(b *testing.B) {
	// This grid has no solution, which row order takes far over a billion steps to learn.
	grid := enginetest.Sudoku(b, "...............................................................1.........23456789")
	for name, offers := range map[string]engine.Offers{
		"sudoku": grid.Strategies(), "1000-queens": queens.Puzzle{N: 1000}.Strategies(),
	} {
		b.Run(name, func(b *testing.B) {
			offer, err := offers.Find(engine.Backtracking)
			require.NoError(b, err)
			rng := rand.New(rand.NewPCG(1, 1))
			view := explore(b.Context(), offer.Start(), 1e9)
			reader := tree.NewReader(offer.Start())
			require.EqualValues(b, 1e9, view.Furthest.Steps)
			read := func() (*tree.Node, float64) {
				start := time.Now()
				root, err := reader.Read(b.Context(), view)
				require.NoError(b, err)
				tree.Arrange(root, func(*tree.Node) float32 { return 1 })
				return root, time.Since(start).Seconds() * 1e3
			}
			_, first := read()
			_, again := read()
			for b.Loop() {
				view.Now = stateAt(b.Context(), offer.Start(), view.Record, rng.Int64N(1e9))
				read()
			}
			view.Whole = 1e9
			root, _ := read()
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			runtime.KeepAlive([]any{root, reader, view})
			b.ReportMetric(first, "first-ms")
			b.ReportMetric(again, "again-ms")
			b.ReportMetric(float64(stats.HeapAlloc)/1e6, "MB-held")
		})
	}
}
