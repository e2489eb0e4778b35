package format_test

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/require"

	"backtrack/engine/format"
	"backtrack/engine/sudoku"
)

func TestARuleStatedInWordsIsRefusedByName(t *testing.T) {
	grid := strings.TrimSuffix(strings.Repeat("[{},{},{},{}],", 4), ",")
	for ruleset, name := range map[string]string{
		"Normal rules.\nCells a Knight's move apart differ.": "anti-knight",
		"Antiking applies.": "anti-king",
		"Neighbours may not contain consecutive digits.":                           "non-consecutive",
		"No digit may repeat on a main diagonal.":                                  "diagonals",
		"Digits rise along thermos. Sandwich clues stand outside.":                 "thermometers, sandwich",
		"Digits on an arrow add up to its circle.":                                 "arrows",
		"A black dot joins a digit and its double.":                                "kropki",
		"Digits MAY repeat within cages.":                                          "digits may repeat in cages",
		"No givens. Repeats in cages are allowed.":                                 "digits may repeat in cages",
		"Normal sudoku rules apply. Digits may not repeat in cages. Keep looking!": "",
		"No digit can repeat in a cage, even if the boxes allow it.":               "",
		"Digits cannot repeat in a cage. Repeats are not allowed.":                 "",
	} {
		_, err := format.Parse(fmt.Sprintf(`{"size":4,"grid":[%s],"ruleset":%q}`, grid, ruleset))
		if name == "" {
			require.NoError(t, err, ruleset)
		} else {
			require.EqualError(t, err, "line 1: the puzzle has a rule that Backtrack does not know: "+name, ruleset)
		}
	}
}

func TestSavedProgressIsKept(t *testing.T) {
	const (
		start = "#A someone\n[Puzzle]\n1...\n..2.\n.3..\n...4\n\n"
		state = "[State]\n12..\n..2.\n.3..\n2..4\n"
		notes = "[PencilMarks]\n,,34,\n,,,\n,,,\n,,,\n[Colours]\n1111\n....\n....\n....\n"
	)
	reader := format.NewReader(iotest.OneByteReader(strings.NewReader(start + state + notes + start)))
	played, err := reader.Read()
	require.NoError(t, err)
	require.Equal(t, "1.....2..3.....4", played.Sudoku.Givens.String())
	require.Equal(t, ".2..........2...", played.Entries.String())
	require.Equal(t, sudoku.Digit(3).Mask()|sudoku.Digit(4).Mask(), played.Notes[2])
	fresh, err := reader.Read()
	require.NoError(t, err)
	require.Equal(t, format.FromSudoku(played.Sudoku), fresh)
	_, err = reader.Read()
	require.ErrorIs(t, err, io.EOF)

	for rest, cause := range map[string]string{
		"[State]\n12..\n": "not a grid", strings.Replace(state, "12", "21", 1): "given in r1c1", "[PencilMarks]\n,1\n": "each cell",
	} {
		_, err = format.Parse(start + rest)
		require.ErrorContains(t, err, cause)
	}
}

func TestARefusalNamesTheFormsThatWouldDo(t *testing.T) {
	p := sudoku.New(4)
	p.Cages = []sudoku.Cage{{Cells: []int{0, 1}, Sum: 3}}
	refusal := func(form format.Form) error { return format.Write(io.Discard, form, format.FromSudoku(p)) }
	require.EqualError(t, refusal(format.Line), "a line of digits cannot hold cages, but JSudoku or a Backtrack file can")
	p.Givens[5] = 1
	require.EqualError(t, refusal(format.CSV), "CSV cannot hold cages, but a Backtrack file can")
	require.EqualError(t, refusal(format.JSudoku), "JSudoku cannot hold givens, but a Backtrack file can")
}
