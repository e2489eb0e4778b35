package assets_test

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"backtrack/assets"
	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/search"
	"backtrack/engine/sudoku"
)

func TestProblemsHaveTheirKnownAnswers(t *testing.T) {
	known := map[string]struct {
		count int64
		part  string // of every solution
	}{
		"Australia":           {18, "WA="},
		"SEND + MORE = MONEY": {1, "M=1 S=9 c3=0 c2=1 c1=1 O=0 E=5 N=6 R=8 D=7 Y=2"},
		"The zebra puzzle":    {1, "Ed=5 dog=4 snails=3 fox=1 horse=2 zebra=5"},
		"Exam timetable":      {6, "Biology=Thu Chemistry=Wed Physics=Tue Maths=Mon"},
		"Magic square":        {8, "e=5"},
		"Crossword":           {1, "1-across=EAGLE 4-across=THEME 5-across=RESET 1-down=ENTER"},
		"The party":           {2 * 4 * 3 * 3 * 3 * 3 * 3 * 3 * 3, "Place=hall"},
	}
	require.Len(t, assets.Examples(document.Problem), len(known))
	for _, example := range assets.Examples(document.Problem) {
		doc, want := example.Document(), known[example.Title]
		count, err := doc.Count(t.Context(), math.MaxInt64)
		require.NoError(t, err, example.Title)
		assert.Equal(t, want.count, count, example.Title)
		answer, err := doc.Solve(t.Context(), sudoku.Prove)
		require.NoError(t, err)
		assert.Contains(t, string(answer.Solution.Append(nil)), want.part)
	}
}

func TestProblemsShowTheirIdeas(t *testing.T) {
	effort := func(example int, switches engine.Switches) search.Counters {
		doc := assets.Examples(document.Problem)[example].Document()
		answer, counters, err := doc.SolveWatched(t.Context(), switches.Strategy())
		require.NoError(t, err)
		require.True(t, answer.Solution.Found())
		return counters
	}
	const zebra, exams, crossword, party = 2, 3, 5, 6
	plain := engine.Switches{}
	forward := engine.Switches{Inference: engine.ForwardChecking}
	arcs := engine.Switches{Inference: engine.ArcConsistency}
	mrv := engine.Switches{Order: engine.MRVOrder, Inference: engine.ForwardChecking}
	assert.Greater(t, effort(party, plain).Placements, 100*effort(party, engine.Switches{Backjump: true}).Placements)
	assert.Greater(t, effort(zebra, forward).Placements, 2*effort(zebra, mrv).Placements)
	assert.Greater(t, effort(exams, forward).Placements, 2*effort(exams, arcs).Placements)
	assert.Zero(t, effort(crossword, arcs).Backtracks)
}

// BenchmarkCountProblems compiles afresh for each count, so that no answer of a constraint
// is known beforehand. Its best-µs is the quickest count, without the compiling.
func BenchmarkCountProblems(b *testing.B) {
	for _, example := range assets.Examples(document.Problem) {
		b.Run(example.Title, func(b *testing.B) {
			best := time.Hour
			for b.Loop() {
				doc, err := example.Document().Compile(b.Context())
				require.NoError(b, err)
				began := time.Now()
				_, err = doc.Count(b.Context(), math.MaxInt64)
				best = min(best, time.Since(began))
				require.NoError(b, err)
			}
			b.ReportMetric(best.Seconds()*1e6, "best-µs")
		})
	}
}
