package play_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"backtrack/engine/document"
	"backtrack/engine/enginetest"
	"backtrack/engine/play"
	"backtrack/engine/sudoku"
)

// game returns a puzzle whose one solution is 1234 3412 2143 4321.
func game(t *testing.T) *document.Document {
	return &document.Document{Sudoku: enginetest.Sudoku(t, "..34..122143432.")}
}

func blank() *document.Document { return &document.Document{Sudoku: sudoku.New(4)} }

func TestAMarkGoesToAllTheCellsOrLeavesThemAll(t *testing.T) {
	doc := game(t)
	play.Put(doc, play.Corner, []int{0}, 2)
	play.Put(doc, play.Corner, []int{0, 1, 2}, 2)
	require.Equal(t, document.Layer{2, 2, 15: 0}, doc.Corners, "a given takes no mark")
	play.Put(doc, play.Corner, []int{0, 1, 2}, 2)
	play.Put(doc, play.Digit, []int{2}, 1)
	play.Put(doc, play.Note, []int{0}, 5)
	require.True(t, doc.Equal(*game(t)))
	play.Put(doc, play.Colour, []int{2}, 9)
	require.True(t, doc.Colours[2].Has(9))
	require.NoError(t, doc.Validate())
}

func TestOnlyADigitThatDoesNotClashRubsOutMarks(t *testing.T) {
	doc := blank()
	doc.Sudoku.Givens[12] = 3
	play.FillNotes(doc)
	play.Put(doc, play.Corner, []int{1}, 2)
	play.Put(doc, play.Digit, []int{0}, 3)
	require.True(t, doc.Notes[1].Has(3))
	play.Put(doc, play.Digit, []int{0}, 2)
	require.Equal(t, "1, 3, 4", doc.Notes[1].String())
	require.Zero(t, doc.Corners[1])
	require.Equal(t, 3, play.Left(play.Position(*doc), 2))
}

func TestFillNotesKeepsRemovalsUntilTheCellIsErased(t *testing.T) {
	doc := blank()
	play.FillNotes(doc)
	play.Put(doc, play.Note, []int{0}, 2)
	play.Put(doc, play.Digit, []int{1}, 3)
	play.Erase(doc, play.Digit, []int{1})
	play.FillNotes(doc)
	require.Equal(t, "1, 3, 4", doc.Notes[0].String())
	play.Erase(doc, play.Digit, []int{0})
	play.FillNotes(doc)
	require.Equal(t, "1, 2, 3, 4", doc.Notes[0].String())
}

func TestEraseTakesOneKindAtATime(t *testing.T) {
	doc := blank()
	for _, tool := range []play.Tool{play.Colour, play.Corner, play.Note, play.Digit} {
		play.Put(doc, tool, []int{0}, 1)
	}
	for _, want := range [][3]sudoku.Mask{{1, 1, 1}, {0, 1, 1}, {0, 0, 1}, {}} {
		play.Erase(doc, play.Note, []int{0})
		require.Equal(t, want, [3]sudoku.Mask{doc.Notes[0], doc.Corners[0], doc.Colours[0]})
	}
}

func TestCheckNoticesWhatWasWronglyRuledOut(t *testing.T) {
	doc := game(t)
	cage := sudoku.Clue{Kind: sudoku.Cage, Cells: []int{0, 5}, Value: 5}
	doc.Sudoku.Clues = []sudoku.Clue{cage}
	play.Put(doc, play.Note, []int{0, 1}, 1)
	play.Strike(doc, cage, 0b0110)
	mistakes, err := play.Check(t.Context(), *doc)
	require.NoError(t, err)
	require.Equal(t, play.Mistakes{Erased: []int{1}}, mistakes)

	play.Put(doc, play.Note, []int{1}, 2)
	play.Strike(doc, cage, 0b1001)
	mistakes, err = play.Check(t.Context(), *doc)
	require.NoError(t, err)
	require.Equal(t, play.Mistakes{Struck: []int{0}}, mistakes)
}

func TestSumUsesCagesAndDigits(t *testing.T) {
	p := enginetest.Sudoku(t, "1......2........")
	p.Clues = []sudoku.Clue{{Kind: sudoku.Cage, Cells: []int{0, 1, 2}, Value: 8}}
	for _, c := range []struct {
		cells        []int
		sum, unknown int
	}{{[]int{0, 1, 2}, 8, 0}, {[]int{1, 2, 7}, 9, 0}, {[]int{0, 1}, 1, 1}, {[]int{0, 1, 2, 3}, 8, 1}} {
		sum, unknown := play.Sum(p, c.cells)
		require.Equal(t, [2]int{c.sum, c.unknown}, [2]int{sum, unknown}, c.cells)
	}
}

func TestTheClockCountsOnlyWhileItRuns(t *testing.T) {
	start := time.Unix(1000, 0)
	clock := play.StoppedAt(3590)
	clock.Run(true, start)
	clock.Run(false, start.Add(5*time.Second))
	clock.Run(true, start.Add(time.Hour))
	require.Equal(t, "1:00:02", play.Reading(int(clock.Elapsed(start.Add(time.Hour+7*time.Second)).Seconds())))
	require.Equal(t, "12:41", play.Reading(761))
}

func TestTheSelectionIsNeverEmptied(t *testing.T) {
	var hand play.Hand
	hand.Select(3, false)
	hand.Select(4, true)
	hand.Select(4, true)
	hand.Toggle(3)
	hand.Toggle(4)
	require.Equal(t, []int{4}, hand.Selection)
}
