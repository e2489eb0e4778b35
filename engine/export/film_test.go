package export

import (
	"bytes"
	"context"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/enginetest"
	"backtrack/engine/picture"
	"backtrack/engine/queens"
	"backtrack/engine/replay/history"
	"backtrack/engine/search"
	"backtrack/engine/sudoku"
	"backtrack/engine/sudoku/generate"
	"backtrack/engine/sudoku/technique"
)

const classic = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func sudokuOf(tb testing.TB, line string) document.Document {
	return document.FromSudoku(enginetest.Sudoku(tb, line))
}

func queensOf(n int) document.Document {
	return document.Document{Kind: document.Queens, Queens: queens.Puzzle{N: n}}
}

func solveOf(doc document.Document, strategy engine.Strategy) Solve {
	return Solve{Title: doc.Heading(), Subject: Unsolved(doc).Subject, Strategy: strategy}
}

func filmOf(t *testing.T, s Solve, between int64) *film {
	record, end, err := s.explore(t.Context(), nil)
	require.NoError(t, err)
	f := &film{Solve: s, palette: picture.Light(), deepest: 1}
	require.NoError(t, f.sample(t.Context(), record, end.State, between))
	return f
}

func TestGIFLastsItsLengthAndHoldsTheEnd(t *testing.T) {
	for _, n := range []int{1, 4} {
		if testing.Short() && n > 1 {
			break
		}
		var file bytes.Buffer
		end, err := solveOf(queensOf(n), engine.Backtracking).GIF(t.Context(), &file, ShortestGIF, picture.Dark())
		require.NoError(t, err)
		require.Equal(t, search.Solved, end.Last.Kind)
		decoded, err := gif.DecodeAll(&file)
		require.NoError(t, err)
		require.Zero(t, decoded.LoopCount, "repeats for ever")
		total := 0
		for _, delay := range decoded.Delay {
			require.GreaterOrEqual(t, delay, 7)
			total += delay
		}
		require.Equal(t, 200, total)
		require.GreaterOrEqual(t, decoded.Delay[len(decoded.Delay)-1], 40)
	}
}

// Every frame, laid over those before it, must be its scene: fills exactly, and
// the edges of letters closely.
func TestGIFPlaysBackAsItsScenes(t *testing.T) {
	f := filmOf(t, solveOf(sudokuOf(t, classic), engine.Backtracking), 2*gifBatch)
	var file bytes.Buffer
	encoder := newGIFEncoder(&file, f.samples())
	for frame := range f.states {
		require.NoError(t, encoder.add(f.scene(frame), 10))
	}
	require.NoError(t, encoder.finish())
	decoded, err := gif.DecodeAll(&file)
	require.NoError(t, err)
	require.Len(t, decoded.Image, len(f.states))

	screen := image.NewRGBA(image.Rect(0, 0, 1280, 720))
	painter := new(picture.Painter)
	for frame, img := range decoded.Image {
		draw.Draw(screen, img.Rect, img, img.Rect.Min, draw.Over)
		if frame%gifBatch > 1 {
			continue
		}
		want := painter.Paint(f.scene(frame), nil)
		inexact := 0
		worst := 0
		for i, got := range screen.Pix {
			if got != want.Pix[i] {
				inexact++
				worst = max(worst, int(max(got, want.Pix[i])-min(got, want.Pix[i])))
			}
		}
		require.Less(t, inexact, len(screen.Pix)/40, "frame %d", frame)
		require.Less(t, worst, 32, "frame %d", frame)
	}
}

func TestSampledFramesAreTrueStepsInOrder(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		doc := document.FromSudoku(enginetest.RandomSudoku(rng, 6, 24, rng.IntN(2) == 0))
		s := solveOf(doc, engine.Strategies()[rng.IntN(5)])
		s.Limit = 1 + rng.Int64N(3000)
		between := 10 + rng.Int64N(90)
		f := filmOf(t, s, between)
		watched := enginetest.Search(s.Subject, s.Strategy)
		require.LessOrEqual(t, len(f.states), int(between)+2)
		for i, state := range f.states[1:] {
			require.Greater(t, state.Steps, f.states[i].Steps)
			for watched.Peek().Steps < state.Steps {
				watched.Step()
			}
			require.Equal(t, watched.Peek().Counters, state.Counters)
			require.ElementsMatch(t, watched.Peek().Path, state.Path)
		}
		require.True(t, watched.Peek().Last.Kind.Ends() || watched.Peek().Steps == s.Limit)
	}
}

func TestAnEndlessSearchSaysItWasCutShort(t *testing.T) {
	s := solveOf(sudokuOf(t, classic), engine.BruteForce)
	s.Patience = 10 * time.Millisecond
	p, err := s.End(t.Context())
	require.NoError(t, err)
	require.Contains(t, p.Note, "Cut short")

	s.Patience, s.Limit = 0, 5000
	f := filmOf(t, s, 20)
	require.Contains(t, f.scene(0).Texts(), "Step 0 of the first 5,000")
	require.Contains(t, f.scene(len(f.states)-1).Texts(), "Cut short after 5,000 steps, with no answer yet")
}

func TestAnExploredAnswerIsNotSearchedForAgain(t *testing.T) {
	s := solveOf(queensOf(8), engine.Backtracking)
	recorder := history.NewRecorder(enginetest.Search(s.Subject, s.Strategy))
	recorder.Extend(t.Context(), history.End())
	recorder.Extend(t.Context(), history.End())
	s.Explored, s.Patience = recorder.Record(), time.Nanosecond
	end := filmOf(t, s, 20).states[21]
	require.Equal(t, []int64{113, 105, 876}, []int64{end.Placements, end.Backtracks, end.Checks})
}

func TestLongExportsStopWhenCancelled(t *testing.T) {
	endless := solveOf(queensOf(40), engine.BruteForce)
	quick := solveOf(queensOf(8), engine.Backtracking)
	gifOf := func(ctx context.Context, s Solve) error {
		return failure(s.GIF(ctx, io.Discard, LongestGIF, picture.Light()))
	}
	for name, run := range map[string]func(context.Context, Solve) error{
		"searching": gifOf,
		"drawing": func(ctx context.Context, s Solve) error {
			quick.Progress = s.Progress
			return gifOf(ctx, quick)
		},
		"steps": func(ctx context.Context, s Solve) error { return failure(s.StepsCSV(ctx, io.Discard)) },
		"race":  func(ctx context.Context, s Solve) error { return failure(s.Race(ctx)) },
		"worksheet": func(ctx context.Context, s Solve) error {
			sheet := Worksheet{Puzzles: []document.Document{queensOf(8)}, Progress: s.Progress}
			return failure(sheet.PDF(ctx, io.Discard))
		},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		endless.Progress = func(float64) { cancel() }
		require.ErrorIs(t, run(ctx, endless), context.Canceled, name)
	}
}

func failure[T any](_ T, err error) error { return err }

// The target: a 10-second GIF of a 9×9 solve in under 3 s and under 2 MB.
func BenchmarkGIF(b *testing.B) {
	const inkala = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
	options := generate.Options{Size: sudoku.Classic, Killer: true, Level: technique.Medium, Seed: 1}
	killer, _, err := generate.New(b.Context(), options)
	require.NoError(b, err)
	for name, s := range map[string]Solve{
		"classic":    solveOf(sudokuOf(b, classic), engine.Backtracking),
		"hard":       solveOf(sudokuOf(b, inkala), engine.Backtracking),
		"hard-mrv":   solveOf(sudokuOf(b, inkala), engine.MRV),
		"killer-mrv": solveOf(document.FromSudoku(killer), engine.MRV),
		"8-queens":   solveOf(queensOf(8), engine.Backtracking),
	} {
		b.Run(name, func(b *testing.B) {
			var file bytes.Buffer
			for b.Loop() {
				file.Reset()
				require.NoError(b, failure(s.GIF(b.Context(), &file, 10*time.Second, picture.Light())))
			}
			b.ReportMetric(float64(file.Len())/1e6, "MB")
		})
	}
}
