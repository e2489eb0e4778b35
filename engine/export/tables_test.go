package export

import (
	"bytes"
	"encoding/csv"
	"io"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
)

func rowsOf(t *testing.T, file io.Reader) [][]string {
	rows, err := csv.NewReader(file).ReadAll()
	require.NoError(t, err)
	return rows[1:]
}

func TestStepsAddUpToTheKnownCounters(t *testing.T) {
	var file bytes.Buffer
	require.NoError(t, failure(solveOf(queensOf(8), engine.Backtracking).StepsCSV(t.Context(), &file)))
	kinds := map[string]int{}
	for _, row := range rowsOf(t, &file) {
		kinds[row[1]]++
	}
	wantKinds := map[string]int{
		"choose": 113, "place": 113, "reject": 876 - 113, "dead-end": 105, "erase": 105, "solved": 1,
	}
	require.Equal(t, wantKinds, kinds)
}

func TestStepsStopAtTheLimitAndSaySo(t *testing.T) {
	s := solveOf(queensOf(30), engine.BruteForce)
	s.Limit = 50
	var file bytes.Buffer
	require.NoError(t, failure(s.StepsCSV(t.Context(), &file)))
	rows := rowsOf(t, &file)
	require.Len(t, rows, 51)
	require.Equal(t, "cut-short", rows[50][1])

	s.Limit = MaxSteps + 1
	require.ErrorContains(t, failure(s.StepsCSV(t.Context(), &file)), "at most 1,000,000")
}

func TestAnUnfinishedLaneIsNoResult(t *testing.T) {
	s := solveOf(sudokuOf(t, classic), engine.Backtracking)
	s.Patience = 300 * time.Millisecond
	lanes, err := s.Race(t.Context())
	require.NoError(t, err)
	var file bytes.Buffer
	require.NoError(t, RaceCSV(&file, lanes))
	rows := rowsOf(t, &file)
	require.Equal(t, []string{"brute-force", "unfinished"}, rows[0][:2])
	for _, field := range rows[0][2:] {
		require.Regexp(t, `^over \d`, field)
	}
	require.Equal(t, []string{"mrv", "solved", "51", "0"}, rows[3][:4])
}
