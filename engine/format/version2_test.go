package format_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/document"
	"backtrack/engine/format"
	"backtrack/engine/sudoku"
)

// Every release must pass this test with this file unchanged.
func TestVersion2Opens(t *testing.T) {
	text, err := os.ReadFile("testdata/version2/game.backtrack")
	require.NoError(t, err)
	want := document.Document{
		Kind: document.Killer,
		Sudoku: sudoku.Puzzle{
			Size: 4, Givens: sudoku.Grid{15: 4},
			Clues: []sudoku.Clue{{Kind: sudoku.Cage, Cells: []int{0, 1}, Value: 5}},
		},
		Entries: sudoku.Grid{1, 15: 0},
		Notes:   document.Layer{2: 0b1100, 15: 0},
		Corners: document.Layer{4: 0b10, 15: 0},
		Colours: document.Layer{0b100000001, 15: 0},
		Removed: document.Layer{2: 0b10, 15: 0},
		Struck:  []document.Combination{{Cell: 0, Digits: 0b110}},
		Effort:  document.Effort{Seconds: 761, Hints: 2},
	}
	got, err := format.Parse(string(text))
	require.NoError(t, err)
	require.Equal(t, []document.Document{want}, got)

	written, err := json.Marshal(want)
	require.NoError(t, err)
	require.JSONEq(t, string(text), string(written))
	written, err = json.Marshal(want.Unplayed())
	require.NoError(t, err)
	require.Contains(t, string(written), `"backtrack":1`)

	for good, bad := range map[string]string{`"19"`: `"1A"`, `"23"`: `"25"`, "761": "-1", "r2c1": "r5c1"} {
		_, err := format.Parse(strings.Replace(string(text), good, bad, 1))
		require.Error(t, err, bad)
	}
}
