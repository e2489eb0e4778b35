package history_test

import (
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"backtrack/engine"
	"backtrack/engine/enginetest"
	"backtrack/engine/queens"
	"backtrack/engine/replay/history"
	"backtrack/engine/search"
)

const (
	againstRows = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
	// endless has no solution, which row order takes far over a billion steps to learn.
	endless = "...............................................................1.........23456789"
)

// BenchmarkRecording alternates short slices of a plain and a recorded search, so
// that both meet the same noise.
func BenchmarkRecording(b *testing.B) {
	p := enginetest.Sudoku(b, againstRows)
	const slice = 1 << 20
	var plain, recorded time.Duration
	for b.Loop() {
		s := enginetest.Search(p, engine.Bitmask)
		recorder := history.NewRecorder(enginetest.Search(p, engine.Bitmask))
		for !s.Peek().Last.Kind.Ends() {
			start := time.Now()
			s.Run(slice)
			middle := time.Now()
			recorder.Extend(b.Context(), history.At(s.Peek().Steps))
			plain, recorded = plain+middle.Sub(start), recorded+time.Since(middle)
		}
	}
	b.ReportMetric(100*(recorded.Seconds()/plain.Seconds()-1), "%slower")
}

func BenchmarkSeekInABillionSteps(b *testing.B) {
	const steps = 1e9
	grid := enginetest.Sudoku(b, endless)
	for name, rules := range map[string]func() search.Searcher{
		"backtracking": func() search.Searcher { return enginetest.Search(grid, engine.Backtracking) },
		"bitmask":      func() search.Searcher { return enginetest.Search(grid, engine.Bitmask) },
		"1000-queens": func() search.Searcher {
			return enginetest.Search(queens.Puzzle{N: 1000}, engine.Backtracking)
		},
	} {
		b.Run(name, func(b *testing.B) {
			before := heapInUse()
			recorder := history.NewRecorder(rules())
			cursor := history.NewCursor(rules())
			recorder.Extend(b.Context(), history.At(steps))
			record := recorder.Record()
			rng := rand.New(rand.NewPCG(1, 1))
			held := heapInUse() - before
			if record.Frontier().Steps != steps {
				b.Fatalf("the run ended after %d steps", record.Frontier().Steps)
			}
			var worst time.Duration
			for b.Loop() {
				start := time.Now()
				cursor.Seek(b.Context(), record, history.At(rng.Int64N(steps)))
				worst = max(worst, time.Since(start))
			}
			b.ReportMetric(worst.Seconds()*1e3, "worst-ms")
			b.ReportMetric(held/1e6, "MB-held")
		})
	}
}

func heapInUse() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
