package export_test

import (
	"bytes"
	"context"
	"encoding/xml"
	"fmt"
	"image/gif"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/chart"
	"backtrack/engine/document"
	"backtrack/engine/export"
	"backtrack/engine/picture"
	"backtrack/engine/queens"
	"backtrack/engine/search"
	"backtrack/engine/tape"
)

func queensSolve(n int) export.Solve {
	return export.Solve{Title: "<Q>", Subject: board.Queens{Puzzle: queens.Puzzle{N: n}}, Strategy: engine.Backtracking}
}

func textsOf(t *testing.T, figure export.Figure) []string {
	var out bytes.Buffer
	require.NoError(t, figure.Write(&out, export.SVG, picture.Light()))
	var file struct {
		Texts []string `xml:"g>text"`
	}
	require.NoError(t, xml.Unmarshal(out.Bytes(), &file))
	return file.Texts
}

func TestFiguresShowTheirSearch(t *testing.T) {
	solve := queensSolve(4)
	tree, err := solve.TreeFigure(t.Context(), search.State{})
	require.NoError(t, err)
	// By hand, four queens take 8 placements and 26 checks.
	require.Subset(t, textsOf(t, tree), []string{"<Q>", "start", "row 4", "Checks have cut 18 of 26 branches"})

	heat, err := solve.HeatFigure(t.Context())
	require.NoError(t, err)
	require.Subset(t, textsOf(t, heat), []string{"Written most often", "row 2", "3"})

	lanes, err := solve.Race(t.Context())
	require.NoError(t, err)
	race := export.RaceFigure("Race", chart.Race{Subject: solve.Subject, Lanes: lanes})
	require.Subset(t, textsOf(t, race), []string{"Brute force", "Propagation", "Checks", "26"})
}

func TestARangeOfStepsIsReadOrRefused(t *testing.T) {
	for text, want := range map[string]export.Range{
		"0-499": {Last: 499}, "3 – 9": {First: 3, Last: 9}, "7": {First: 7, Last: 7},
	} {
		var steps export.Range
		require.NoError(t, steps.UnmarshalText([]byte(text)))
		require.Equal(t, want, steps)
	}
	for _, text := range []string{"", "-3", "3-", "9-3", "0-500", "1-2-3", "x", "0-9223372036854775807"} {
		require.Error(t, new(export.Range).UnmarshalText([]byte(text)), text)
	}
}

func TestPagesGoPastAnAnswerAndStopWithTheSearch(t *testing.T) {
	pages := func(n int, steps export.Range) (search.State, string, error) {
		var out bytes.Buffer
		solve := queensSolve(n)
		solve.Beside = export.BesideTree
		last, err := solve.Pages(t.Context(), &out, steps, picture.Light())
		return last, out.String(), err
	}
	last, file, err := pages(6, export.Range{First: 250, Last: 256}) // the first answer is step 253
	require.NoError(t, err)
	require.Contains(t, file, "/Count 7")
	require.EqualValues(t, 256, last.Steps)
	require.EqualValues(t, 1, last.Solutions)

	last, _, err = pages(2, export.Range{First: 0, Last: 400})
	require.NoError(t, err)
	require.Equal(t, search.Exhausted, last.Last.Kind)
	_, _, err = pages(2, export.Range{First: 399, Last: 400})
	require.ErrorContains(t, err, "the search has only")
}

func TestEachThingBesideTheBoardMakesItsOwnAnimation(t *testing.T) {
	seen := map[string]bool{}
	for beside := range export.BesideSentence + 1 {
		solve := queensSolve(4)
		solve.Beside = beside
		var out bytes.Buffer
		_, err := solve.GIF(t.Context(), &out, export.ShortestGIF, picture.Dark())
		require.NoError(t, err)
		seen[out.String()] = true
		film, err := gif.DecodeAll(&out)
		require.NoError(t, err)
		require.Equal(t, 1280, film.Config.Width)
	}
	require.Len(t, seen, 4)
}

func TestASearchWithNoTreeOrNoTimeExportsNone(t *testing.T) {
	solve := queensSolve(8)
	solve.Beside = export.BesideTree
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := solve.Pages(cancelled, io.Discard, export.Range{Last: 9}, picture.Light())
	require.ErrorIs(t, err, context.Canceled)

	solve.Strategy = engine.MinConflicts
	_, err = solve.TreeFigure(t.Context(), search.State{})
	require.ErrorContains(t, err, "has no search tree")
	_, err = solve.GIF(t.Context(), io.Discard, export.ShortestGIF, picture.Light())
	require.ErrorContains(t, err, "has no search tree")
}

func TestCodeBesideAProgramIsItsOwn(t *testing.T) {
	recording := &tape.Tape{Puzzle: document.FromQueens(queens.Puzzle{N: 4})}
	recording.Add(tape.Write{Value: 2, Stack: recording.Intern(tape.Frame{Function: "solve", Line: 90})})
	pages := func() error {
		replay, err := recording.Replay(t.Context())
		require.NoError(t, err)
		solve := export.Solve{Subject: replay.Subject(), Strategy: engine.Program, Beside: export.BesideCode}
		_, err = solve.Pages(t.Context(), io.Discard, export.Range{Last: 5}, picture.Light())
		return err
	}
	require.ErrorContains(t, pages(), "has no code to show")
	recording.Source = strings.Repeat("\tpass\r\n", 90)
	require.NoError(t, pages())
}

func TestAProgramThatErasesTwiceHasNotJumped(t *testing.T) {
	recording := &tape.Tape{Puzzle: document.FromQueens(queens.Puzzle{N: 4})}
	recording.Writes = []tape.Write{
		{Value: 1}, {Cell: 1, Value: 3}, {Cell: 1, Value: 3, Erase: true}, {Value: 1, Erase: true}, {Value: 2},
	}
	replay, err := recording.Replay(t.Context())
	require.NoError(t, err)
	solve := export.Solve{Subject: replay.Subject(), Strategy: engine.Program}
	figure, err := solve.TreeFigure(t.Context(), search.State{})
	require.NoError(t, err)
	var out bytes.Buffer
	require.NoError(t, figure.Write(&out, export.SVG, picture.Light()))
	jumped := picture.Light().Warn
	require.NotContains(t, out.String(), fmt.Sprintf("#%02x%02x%02x", jumped.R, jumped.G, jumped.B))
}
