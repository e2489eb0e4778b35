package gui_test

import (
	"math/rand/v2"
	"testing"

	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/enginetest"
	"backtrack/engine/queens"
	"backtrack/engine/sudoku"
)

// BenchmarkFrame times all that the UI thread does for one frame of a search:
// taking the frame, and building the scene of every surface in the window.
func BenchmarkFrame(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 2))
	grid := func(size sudoku.Size, cages bool) document.Document {
		p := enginetest.RandomSudoku(rng, size, size.Cells(), cages)
		return document.FromSudoku(p)
	}
	board := func(n int) document.Document {
		return document.Document{Kind: document.Queens, Queens: queens.Puzzle{N: n}}
	}
	for _, c := range []struct {
		name string
		doc  document.Document
	}{
		{"9x9", grid(9, false)}, {"16x16", grid(16, false)}, {"25x25", grid(25, false)},
		{"killer-9x9", grid(9, true)}, {"killer-16x16", grid(16, true)},
		{"8-queens", board(8)}, {"28-queens", board(28)}, {"1000-queens", board(1000)},
	} {
		for _, strategy := range []engine.Strategy{engine.Bitmask, engine.Propagation} {
			b.Run(c.name+"/"+strategy.String(), func(b *testing.B) {
				a := start(b)
				a.Open(c.doc)
				run := a.Workspace(c.doc.Kind).Run
				run.SetStrategy(strategy)
				run.Step()
				a.Until("the exploration", func() bool { return run.Explored() && !run.Frame().Exploring })
				steps := min(run.Frame().Record.Frontier().Steps, 5000)
				a.Busy = 0
				for b.Loop() {
					step := rng.Int64N(steps)
					run.GoTo(step)
					a.Until("the frame", func() bool { return run.Frame().Steps == step })
					a.Words()
				}
				b.ReportMetric(a.Busy.Seconds()*1e3/float64(b.N), "ui-ms/frame")
			})
		}
	}
}
