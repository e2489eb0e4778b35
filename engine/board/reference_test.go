package board_test

import (
	"flag"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/enginetest"
	"backtrack/engine/picture"
	"backtrack/engine/queens"
	"backtrack/engine/search"
	"backtrack/engine/sudoku"
)

var update = flag.Bool("update", false, "rewrite the reference images in testdata; look at them before you commit")

// viewAt returns the view of the nth step of a kind.
func viewAt(t *testing.T, subject board.Subject, strategy engine.Strategy, kind search.Kind, n int) board.View {
	t.Helper()
	s, err := subject.Strategies().Start(strategy)
	require.NoError(t, err)
	for n > 0 {
		s.Run(1)
		switch step := s.Peek().Last; {
		case step.Kind == kind:
			n--
		case step.Kind.Ends():
			t.Fatalf("the search ends before that %v", kind)
		}
	}
	return board.View{Strategy: strategy, State: s.State()}
}

func smallKiller() sudoku.Puzzle {
	p := sudoku.New(6)
	p.Givens[35] = 2
	p.Clues = []sudoku.Clue{
		{Kind: sudoku.Cage, Cells: []int{0, 1, 6}, Value: 7},
		{Kind: sudoku.Cage, Cells: []int{2, 3}, Value: 7},
		{Kind: sudoku.Cage, Cells: []int{4, 5, 10, 11}, Value: 16},
		{Kind: sudoku.Cage, Cells: []int{7, 8, 13, 19}, Value: 19},
		{Kind: sudoku.Cage, Cells: []int{9}, Value: 1},
		{Kind: sudoku.Cage, Cells: []int{21, 22, 28}},
	}
	return p
}

func TestBoardsLookLikeTheirReferenceImages(t *testing.T) {
	p := enginetest.Sudoku(t, "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	classic := board.Sudoku{Puzzle: p}
	selected := board.Sudoku{Puzzle: p, Marks: board.SudokuMarks{Selected: []int{40}}}
	played := board.Sudoku{Puzzle: p, Entries: make(sudoku.Grid, 81), Notes: make([]sudoku.Mask, 81)}
	played.Entries[2] = 4
	played.Entries[5] = 7 // a clash
	played.Notes[10] = sudoku.Digit(2).Mask() | sudoku.Digit(7).Mask()
	killer := board.Sudoku{Puzzle: smallKiller()}
	picked := board.Sudoku{Puzzle: smallKiller(), Marks: board.SudokuMarks{Picked: []int{2, 3}, BadCages: []int{3}}}
	eight := board.Queens{Puzzle: queens.Puzzle{N: 8}}
	attacking := board.Queens{
		Puzzle: queens.Puzzle{N: 6, Placed: []engine.Square{{Row: 0, Col: 1}, {Row: 3, Col: 4}}},
		Marks:  board.QueensMarks{Selected: []engine.Square{{Row: 4, Col: 0}}},
	}
	light, dark := picture.Light(), picture.Dark()
	matchReferences(t, []reference{
		{"selection-light", light, 1, selected, board.View{}},
		{"selection-dark", dark, 1, selected, board.View{}},
		{"selection-light-2x", light, 2, selected, board.View{}},
		{"entries-light", light, 1, played, board.View{}},
		{"rejection-light", light, 1, classic, viewAt(t, classic, engine.Backtracking, search.Reject, 9)},
		{"dead-end-dark", dark, 1, classic, viewAt(t, classic, engine.Backtracking, search.DeadEnd, 1)},
		{"candidates-dark-2x", dark, 2, classic, viewAt(t, classic, engine.MRV, search.Place, 4)},
		{"heat-light", light, 1, classic, board.View{Heat: board.Heat{0, 0, 3, 20, 0, 400, 9000}}},
		{"killer-light", light, 1, picked, board.View{}},
		{"killer-dark-2x", dark, 2, killer, viewAt(t, killer, engine.Backtracking, search.Place, 3)},
		{"queens-light", light, 1, eight, viewAt(t, eight, engine.Backtracking, search.Reject, 9)},
		{"queens-dark-2x", dark, 2, attacking, board.View{}},
	})
}

// A reference is a drawing that has an image in testdata.
type reference struct {
	name    string
	palette *picture.Palette
	scale   float32
	subject board.Subject
	view    board.View
}

func matchReferences(t *testing.T, references []reference) {
	for _, c := range references {
		t.Run(c.name, func(t *testing.T) {
			scene := picture.NewScene(400, 400, c.scale, c.palette)
			scene.Fill(scene.Bounds, c.palette.Page)
			c.subject.Draw(scene, scene.Bounds, c.view)
			got := new(picture.Painter).Paint(scene, nil)
			path := filepath.Join("testdata", c.name+".png")
			if *update {
				enginetest.WriteImage(t, got, path)
			}
			enginetest.MatchImage(t, got, path)
		})
	}
}
