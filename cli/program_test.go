package cli_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// saveSolvers moves to a new folder that holds right.py, and wrong.py, which never tries 9.
func saveSolvers(t *testing.T) {
	right := contentOf(t, "../engine/tape/check/testdata/textbook.py")
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("right.py", []byte(right), 0o600))
	require.NoError(t, os.WriteFile("wrong.py", []byte(strings.Replace(right, "(1, 10)", "(1, 9)", 1)), 0o600))
}

const fewGuesses = "5.93748.238..9..4...42.8..39.36..75..28.1.96..51..93.82..8.74...9..3..764.79261.5"

func TestAProgramIsTracedAsAStrategyIs(t *testing.T) {
	saveSolvers(t)
	writes := func(line string) (rows []string) {
		out, messages, status := backtrack(t, fewGuesses, line)
		require.Zero(t, status, messages)
		for row := range strings.Lines(out) {
			if fields := strings.Split(row, "\t"); fields[1] == "place" || fields[1] == "erase" {
				rows = append(rows, strings.Join(fields[1:4], " "))
			}
		}
		return rows
	}
	require.Equal(t, writes("trace"), writes("trace --program right.py --entry solve"))

	for _, line := range []string{"trace --program wrong.py", "export --program wrong.py -o a.png"} {
		_, messages, status := backtrack(t, fewGuesses, line)
		require.Equal(t, 1, status)
		require.Contains(t, messages, "never tried 9")
		require.NotContains(t, messages, "has no solution")
	}
	require.FileExists(t, "a.png")
}

func TestCheckGradesAProgram(t *testing.T) {
	saveSolvers(t)
	out, _, status := backtrack(t, "", "check right.py")
	require.Zero(t, status)
	require.Contains(t, out, "right.py passes")

	out, _, status = backtrack(t, "", "check wrong.py --json")
	require.Equal(t, 1, status)
	var grade struct {
		Passed      bool
		Bug, Puzzle string
	}
	require.NoError(t, json.Unmarshal([]byte(out), &grade))
	require.False(t, grade.Passed)
	require.Equal(t, "candidate-never-tried", grade.Bug)
	require.Equal(t, 1, strings.Count(grade.Puzzle, "."))
}

func TestProgramFlagsAreChecked(t *testing.T) {
	saveSolvers(t)
	for line, message := range map[string]string{
		"trace --entry solve":                     "only to --program",
		"trace --program right.py --strategy mrv": "cannot be used",
		"check right.py --timeout 0s":             "more than 0",
		"check missing.py":                        "missing.py",
		"--program missing.py":                    "missing.py",
		"--entry solve":                           "takes no options but",
	} {
		_, messages, status := backtrack(t, fewGuesses, line)
		require.Equal(t, 2, status, line)
		require.Contains(t, messages, message)
	}
}
