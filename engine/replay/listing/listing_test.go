package listing_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/enginetest"
	"backtrack/engine/queens"
	"backtrack/engine/replay/listing"
	"backtrack/engine/search"
)

func ExampleListing_Line() {
	l := listing.Of(engine.Backtracking, listing.Python)
	fmt.Println(strings.TrimSpace(l.Lines[l.Line(search.Reject)]))
	// Output: if not legal(cell, value): continue
}

func TestRunningAListingGivesTheEnginesCounters(t *testing.T) {
	for language, with := range map[listing.Language]struct {
		helpers, slot, file string
		command             []string
	}{
		listing.Go:     {"queens.go.txt", "// LISTING", "main.go", []string{"go", "run", "main.go"}},
		listing.Python: {"queens.python.txt", "# LISTING", "main.py", []string{"python3", "main.py"}},
	} {
		helpers, err := os.ReadFile(filepath.Join("testdata", with.helpers))
		require.NoError(t, err)
		for _, strategy := range engine.Strategies() {
			t.Run(fmt.Sprint(language, "/", strategy), func(t *testing.T) {
				t.Parallel()
				if exec.Command(with.command[0], "--version").Run() != nil && language == listing.Python {
					t.Skip("Python is not installed")
				}
				run := exec.CommandContext(t.Context(), with.command[0], with.command[1:]...)
				run.Dir = t.TempDir()
				program := strings.Replace(string(helpers), with.slot, listing.Of(strategy, language).Text(), 1)
				require.NoError(t, os.WriteFile(filepath.Join(run.Dir, with.file), []byte(program), 0o600))
				output, err := run.CombinedOutput()
				require.NoError(t, err, "%s", output)
				require.Equal(t, engineCounters(t, strategy), strings.Fields(string(output)))
			})
		}
	}
}

func engineCounters(t *testing.T, strategy engine.Strategy) (figures []string) {
	for n := 1; n <= 7; n++ {
		s := enginetest.Search(queens.Puzzle{N: n}, strategy)
		_, err := s.Solve(t.Context())
		require.NoError(t, err)
		c := s.Peek()
		figures = append(figures, strings.Fields(fmt.Sprintln(c.Solutions, c.Placements, c.Backtracks, c.Checks))...)
	}
	return figures
}

func TestEveryKindOfStepLightsALineThatDoesIt(t *testing.T) {
	for _, language := range listing.Languages() {
		for _, strategy := range engine.Strategies() {
			l := listing.Of(strategy, language)
			for kind, pattern := range map[search.Kind]string{
				search.Start: `solve\(\)( bool {|:)$`, search.Choose: `(cell(, options)?|mask) :?= `,
				search.Place: `place\(`, search.Force: `forced|place\(`, search.Reject: `legal\(|place\(`,
				search.Fail: `(?i)return (false|all)`, search.DeadEnd: `(?i)^ +return false`, search.Erase: `erase\(`,
				search.Solved: `(?i)none.* return (true|all)`, search.Exhausted: `(?i)^ +return false`,
			} {
				require.Regexp(t, pattern, l.Lines[l.Line(kind)], "%v in %v: %v", strategy, language, kind)
			}
		}
	}
}

func TestTheStepThatShowsTheMasksLightsTheirAnd(t *testing.T) {
	for _, language := range listing.Languages() {
		l := listing.Of(engine.Bitmask, language)
		require.Regexp(t, `(?i)and_?of_?masks`, l.Lines[l.Line(search.Choose)])
	}
}
