package document_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/document"
	"backtrack/engine/enginetest"
	"backtrack/engine/queens"
	"backtrack/engine/sudoku"
)

// mixed returns documents of every kind, with all three verdicts among them.
func mixed() (docs []*document.Document) {
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 30 {
		for _, doc := range []document.Document{
			document.FromSudoku(enginetest.RandomSudoku(rng, sudoku.Classic, 30+i/2, false)),
			document.FromQueens(enginetest.RandomQueens(rng, 1+i%8)),
			document.FromSudoku(enginetest.RandomSudoku(rng, 4, 12, true)),
		} {
			docs = append(docs, &doc)
		}
	}
	return docs
}

func check(doc *document.Document, solution document.Solution) error {
	if doc.Kind == document.Queens {
		return enginetest.CheckQueens(doc.Queens, solution.Columns)
	}
	return enginetest.CheckSudoku(doc.Sudoku, solution.Grid)
}

func TestEveryWayOfSolvingAgrees(t *testing.T) {
	docs := mixed()
	var solver document.Solver
	_, err := solver.Solve(t.Context(), docs[2:9], sudoku.Any) // leaves memory to reuse
	require.NoError(t, err)
	together, err := solver.Solve(t.Context(), docs, sudoku.Prove)
	require.NoError(t, err)
	seen := map[engine.Verdict]bool{}
	for i, doc := range docs {
		alone, err := doc.Solve(t.Context(), sudoku.Prove)
		require.NoError(t, err)
		first, err := doc.Solve(t.Context(), sudoku.Any)
		require.NoError(t, err)
		watched, _, err := doc.SolveWatched(t.Context(), engine.MRV)
		require.NoError(t, err)
		count, err := doc.Count(t.Context(), 2)
		require.NoError(t, err)
		counters, err := doc.CountWatched(t.Context(), engine.MRV, 2)
		require.NoError(t, err)

		seen[alone.Verdict] = true
		require.Equal(t, alone.Verdict, together[i].Verdict)
		require.EqualValues(t, alone.Verdict, count)
		require.Equal(t, count, counters.Solutions)
		for _, answer := range []document.Answer{alone, together[i], first, watched} {
			require.Equal(t, count > 0, answer.Solution.Found())
			require.Equal(t, count > 0, answer.Verdict != engine.None)
			if count > 0 {
				require.NoError(t, check(doc, answer.Solution))
			}
		}
	}
	require.Len(t, seen, 3)
}

func TestCloneSharesNothingAndEqualMissesNothing(t *testing.T) {
	full := func() document.Document {
		doc := document.FromSudoku(enginetest.RandomSudoku(rand.New(rand.NewPCG(3, 4)), 4, 12, true))
		doc.Entries = sudoku.Grid{1, 15: 0}
		for _, layer := range doc.Layers() {
			*layer = []sudoku.Mask{1, 15: 0}
		}
		doc.Struck = []document.Combination{{Digits: 3}}
		doc.Tried = []engine.Square{{Row: 1}}
		doc.Queens = queens.Puzzle{N: 4, Placed: []engine.Square{{}}}
		return doc
	}
	changes := map[string]func(*document.Document){
		"Kind":    func(d *document.Document) { d.Kind = document.Queens },
		"Title":   func(d *document.Document) { d.Title = "Other" },
		"Source":  func(d *document.Document) { d.Source += "#" },
		"Sudoku":  func(d *document.Document) { d.Sudoku.Clues[0].Cells[0]++ },
		"Entries": func(d *document.Document) { d.Entries[0]++ },
		"Notes":   func(d *document.Document) { d.Notes[0]++ },
		"Corners": func(d *document.Document) { d.Corners[0]++ },
		"Colours": func(d *document.Document) { d.Colours[0]++ },
		"Removed": func(d *document.Document) { d.Removed[0]++ },
		"Struck":  func(d *document.Document) { d.Struck[0].Cell++ },
		"Effort":  func(d *document.Document) { d.Effort.Hints++ },
		"Queens":  func(d *document.Document) { d.Queens.Placed[0].Col++ },
		"Tried":   func(d *document.Document) { d.Tried[0].Col++ },
	}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[document.Document]()) {
		if field.Name == "Compiled" {
			continue // it follows from the Source, and never changes
		}
		require.Contains(t, changes, field.Name, "Clone and Equal must know every field")
		original := full()
		clone := original.Clone()
		require.True(t, clone.Equal(original))
		changes[field.Name](&clone)
		require.False(t, clone.Equal(original), field.Name)
		require.Equal(t, full(), original, field.Name)
	}
}

func TestBlankWorkIsNoWork(t *testing.T) {
	bare := document.FromSudoku(sudoku.New(4))
	blank := bare
	blank.Entries = make(sudoku.Grid, 16)
	blank.Notes = make([]sudoku.Mask, 16)
	require.True(t, blank.Equal(bare))
	require.Equal(t, bare, blank.Clone())
}

func TestSubjectMarksEntriesThatTheSolutionContradicts(t *testing.T) {
	doc := document.FromSudoku(enginetest.Sudoku(t, "..34341221434321"))
	doc.Entries = sudoku.Grid{1, 3, 15: 0}
	answer, err := doc.Solve(t.Context(), sudoku.Prove)
	require.NoError(t, err)
	shown := doc.Subject(answer.Solution).(board.Sudoku)
	require.Equal(t, []int{1}, shown.Marks.Faulty)
	require.Equal(t, sudoku.Grid{1, 15: 0}, shown.Entries)
	require.Equal(t, sudoku.Grid{1, 3, 15: 0}, doc.Entries)
}

func TestASubjectGivesItsPuzzleBack(t *testing.T) {
	for _, doc := range mixed() {
		back, ok := document.FromSubject(doc.Subject(document.Solution{}))
		require.True(t, ok && back.Equal(*doc), doc.Name())
	}
}
