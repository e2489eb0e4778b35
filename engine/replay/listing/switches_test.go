package listing_test

import (
	"fmt"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine"
	"backtrack/engine/csp"
	"backtrack/engine/queens"
	"backtrack/engine/replay/listing"
	"backtrack/engine/search"
)

func TestRunningTheListingOfAnySwitchesGivesTheEnginesCounters(t *testing.T) {
	if exec.Command("python3", "--version").Run() != nil {
		t.Skip("Python is not installed")
	}
	program, err := os.ReadFile("testdata/switches.python.txt")
	require.NoError(t, err)
	var want string
	for _, switches := range engine.AllSwitches() {
		program = fmt.Appendf(program, "%s\nprint(%q)\nrun()\n",
			listing.Of(switches.Strategy(), listing.Python).Text(), switches.Title())
		want += switches.Title() + "\n"
		for n := 4; n <= 8; n++ {
			s := csp.New(queens.Puzzle{N: n}.Problem(), switches)
			_, err := search.Solve(t.Context(), s)
			require.NoError(t, err)
			want += fmt.Sprintln(s.Peek().Placements, s.Peek().Backtracks)
		}
	}
	run := exec.CommandContext(t.Context(), "python3", "-")
	run.Stdin = strings.NewReader(string(program))
	output, err := run.CombinedOutput()
	require.NoError(t, err, "%s", output)
	require.Equal(t, want, strings.ReplaceAll(string(output), "\r", ""))
}

func TestTheListingFollowsTheSwitches(t *testing.T) {
	seen := map[string]bool{}
	for _, switches := range engine.AllSwitches() {
		source := "package p\n" + listing.Of(switches.Strategy(), listing.Go).Text()
		_, err := parser.ParseFile(token.NewFileSet(), "", source, 0)
		require.NoError(t, err)
		patterns := map[search.Kind]string{search.Start: `solve\(`, search.Place: `place\(`, search.Erase: `erase\(`}
		switch switches.Inference {
		case engine.NoInference:
			patterns[search.Reject] = `legal\(`
		case engine.ArcConsistency:
			patterns[search.Revise] = `pop\(`
			fallthrough
		default:
			patterns[search.Remove] = `remove\(`
		}
		if switches.Backjump {
			patterns[search.Backjump] = `return.* blamed`
		}
		for _, language := range listing.Languages() {
			l := listing.Of(switches.Strategy(), language)
			require.False(t, seen[l.Text()], l.Text())
			seen[l.Text()] = true
			for kind, pattern := range patterns {
				require.Regexp(t, pattern, l.Lines[l.Line(kind)])
			}
		}
	}
}
