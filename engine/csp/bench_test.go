package csp_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/csp"
	"backtrack/engine/enginetest"
	"backtrack/engine/queens"
	"backtrack/engine/replay/history"
	"backtrack/engine/search"
)

const harder = "4173698.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"

// BenchmarkFirstSolution should be 20 times as fast as aima-python's csp.py.
func BenchmarkFirstSolution(b *testing.B) {
	for name, problem := range map[string]*csp.Problem{
		"queens-16": queens.Puzzle{N: 16}.Problem(), "sudoku": enginetest.Sudoku(b, harder).Problem(),
	} {
		for _, inference := range engine.Inferences()[1:] {
			b.Run(name+"/"+inference.String(), func(b *testing.B) {
				for b.Loop() {
					s := csp.New(problem, engine.Switches{Inference: inference})
					found, err := search.Solve(b.Context(), s)
					require.NoError(b, err)
					require.True(b, found)
					b.ReportMetric(float64(s.Peek().Placements), "placements")
				}
			})
		}
	}
}

// BenchmarkSeek should stay within 16 ms.
func BenchmarkSeek(b *testing.B) {
	const steps = 2e7
	for _, n := range []int{40, 1000} {
		for _, inference := range engine.Inferences()[1:] {
			b.Run(fmt.Sprint(n, "-queens/", inference), func(b *testing.B) {
				problem := queens.Puzzle{N: n}.Problem()
				switches := engine.Switches{Inference: inference}
				recorder := history.NewRecorder(csp.New(problem, switches))
				cursor := history.NewCursor(csp.New(problem, switches))
				recorder.Extend(b.Context(), history.At(steps))
				record := recorder.Record()
				rng := rand.New(rand.NewPCG(1, 1))
				var worst time.Duration
				for b.Loop() {
					start := time.Now()
					cursor.Seek(b.Context(), record, history.At(rng.Int64N(record.Frontier().Steps)))
					worst = max(worst, time.Since(start))
				}
				var memory runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&memory)
				b.ReportMetric(worst.Seconds()*1e3, "worst-ms")
				b.ReportMetric(float64(memory.HeapAlloc)/1e6, "MB-held")
				b.ReportMetric(float64(len(record.Checkpoints)), "checkpoints")
			})
		}
	}
}
