package format_test

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/enginetest"
	"backtrack/engine/format"
	"backtrack/engine/queens"
	"backtrack/engine/sudoku"
)

func version1(tb testing.TB, kind document.Kind) string {
	tb.Helper()
	data, err := os.ReadFile("testdata/version1/" + kind.String() + ".backtrack")
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

// Every release must pass this test with these files unchanged.
func TestVersion1Opens(t *testing.T) {
	killer := enginetest.Sudoku(t, "...............4")
	killer.Clues = []sudoku.Clue{
		{Kind: sudoku.Cage, Cells: []int{0, 1}, Value: 3},
		{Kind: sudoku.Cage, Cells: []int{4, 10}},
	}
	for _, want := range []document.Document{
		{
			Title:   `Tuesday’s "easy" one {1}`,
			Sudoku:  enginetest.Sudoku(t, "1.....2..3.....4"),
			Entries: enginetest.Sudoku(t, ".2..............").Givens,
			Notes:   []sudoku.Mask{2: 0b1100, 12: 0b10, 15: 0},
		},
		{Kind: document.Killer, Sudoku: killer},
		{
			Kind: document.Queens, Title: "Nauck, 1850",
			Queens: queens.Puzzle{N: 8, Placed: []engine.Square{{Row: 3, Col: 3}, {Row: 4, Col: 1}}},
		},
	} {
		got, err := format.Parse(version1(t, want.Kind))
		if err != nil || !reflect.DeepEqual(got, []document.Document{want}) {
			t.Errorf("read %+v, %v; want %+v", got, err, want)
		}
	}
}

func TestNewerVersionIsRefusedByName(t *testing.T) {
	_, err := format.Parse(`{"backtrack": 7, "kind": "kakuro", "size": [1, 2]}`)
	if !errors.Is(err, document.ErrNewer) || !strings.Contains(err.Error(), "version 7") {
		t.Error(err)
	}
}

func TestDamagedFileIsNeverAnotherPuzzle(t *testing.T) {
	whole := strings.TrimSpace(version1(t, document.Killer))
	texts := []string{
		strings.Replace(whole, "cages", "cagse", 1), strings.Replace(whole, "r3c3", "r1c5", 1),
		strings.Replace(whole, "r3c3", "r1c1", 1), strings.Replace(whole, `"size": 4`, `"size": 2000000000`, 1),
		strings.Replace(whole, `"backtrack": 1,`, "", 1),
	}
	for cut := range whole {
		texts = append(texts, whole[:cut])
	}
	for _, text := range texts {
		if docs, err := format.Parse(text); err == nil {
			t.Errorf("read %+v from %s", docs, text)
		}
	}
}
