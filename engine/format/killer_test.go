package format_test

import (
	"strings"
	"testing"

	"backtrack/engine/document"
	"backtrack/engine/format"
	"backtrack/engine/sudoku"
)

func TestReadsKillers(t *testing.T) {
	rowCages := sudoku.New(4)
	for row := range 4 {
		cells := []int{4 * row, 4*row + 1, 4*row + 2, 4*row + 3}
		rowCages.Clues = append(rowCages.Clues, sudoku.Clue{Kind: sudoku.Cage, Cells: cells, Value: 10})
	}
	withGiven := rowCages.Clone()
	withGiven.Givens[1] = 3
	loose := sudoku.New(9)
	loose.Clues = []sudoku.Clue{
		{Kind: sudoku.Cage, Cells: []int{0, 1, 11}, Value: 36},
		{Kind: sudoku.Cage, Cells: []int{2, 3}},
	}
	sumless := sudoku.New(4)
	sumless.Givens[0] = 2
	sumless.Clues = []sudoku.Clue{
		{Kind: sudoku.Cage, Cells: []int{0, 5}},
		{Kind: sudoku.Cage, Cells: []int{1}, Value: 4},
	}
	jsudoku := "2x2::k:" + strings.Repeat("2560:", 4) + strings.Repeat("2561:", 4) +
		strings.Repeat("2562:", 4) + strings.Repeat("2563:", 4)
	for text, want := range map[string]sudoku.Puzzle{
		"Assassin 1\t" + jsudoku + "\thttp://example.com": rowCages,
		strings.Join(chunks(jsudoku, 13), " \r\n"):        rowCages,
		strings.TrimSuffix(jsudoku, ":"):                  rowCages,
		jsudoku + "\n1234341221434321":                    rowCages,
		"2x2k:a3n,l____________,10c10c10c10c":             withGiven,
		"a<0<0000000`" + strings.Repeat("0", 69):          loose,
		`{"size": 4, "diagonal+": false, "grid": [[{"value": 2, "given": true},{"value": 4},{},{}],` +
			`[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],` +
			`"killercage": [{"cells": ["R2C2", "R1C1"]}, {"cells": ["R1C2"], "value": "4"}]}`: sumless,
	} {
		docs, err := format.Parse(text)
		if err != nil || len(docs) != 1 || docs[0].Kind != document.Killer || !docs[0].Sudoku.Equal(want) {
			t.Errorf("read %+v, %v, from %s", docs, err, text)
		}
	}
}
