package cli_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheSwitchesRunTheWatchedSearch(t *testing.T) {
	for _, c := range []struct{ input, line, want string }{
		{"", "queens 8 --json --inference forward-checking", `"placements":88,`},
		{"", "queens 8 --json --backjump", `"placements":107,`},
		{"", "queens 8 --json --count --inference arc-consistency", `"placements":768,`},
		{"", "queens 8 --json --strategy first+ascending+none+backjump", `"placements":107,`},
		{unique, "solve --order mrv --values least-constraining", itsAnswer + "\tsolved\n"},
		{blank, "count --order mrv-degree --backjump", "288\n"},
		{blank, "count --limit 7 --strategy mrv", "7+\n"},
		{"", "trace --queens 4 --inference forward-checking --limit 3", "3\tremove\trow 2\t1\tRemove column 1 from " +
			"row 2: it clashes with the queen in row 1, column 1, along the column.\n"},
	} {
		out, messages, status := backtrack(t, c.input, c.line)
		require.Zero(t, status, messages)
		require.Contains(t, out, c.want, c.line)
	}
	file := filepath.Join(t.TempDir(), "steps.csv")
	_, messages, status := backtrack(t, "", "export --queens 6 --backjump -o "+file)
	require.Zero(t, status, messages)
	require.Contains(t, contentOf(t, file), ",backjump,")
}

func TestTheSeedChoosesTheRun(t *testing.T) {
	run := func(flags string) string {
		out, _, _ := backtrack(t, "", "queens 30 --strategy min-conflicts "+flags)
		return out
	}
	require.Equal(t, run(""), run("--seed 1"))
	require.NotEqual(t, run(""), run("--seed 2"))
}

func TestStrategyFlagsThatMakeNoSenseAreRefused(t *testing.T) {
	for line, want := range map[string]string{
		"solve --strategy mrv --backjump":        "--strategy cannot be used with",
		"trace --order last":                     `unknown order "last": use first, mrv, mrv-degree`,
		"solve --seed 3":                         "--seed applies only to",
		"count --strategy min-conflicts":         "cannot count",
		"queens 8 --fundamental --order mrv":     "cannot be used with --fundamental",
		"solve --strategy mrv+ascending+none+no": "unknown strategy",
	} {
		out, messages, status := backtrack(t, unique, line)
		require.Empty(t, out, line)
		require.Contains(t, messages, want, line)
		require.Equal(t, 2, status, line)
	}
}
