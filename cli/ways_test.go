package cli_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestMinConflictsNeverSaysNoneNorCounts(t *testing.T) {
	const broken, easy = "11..............\n", ".2343.1221.3432.\n"
	for _, c := range []struct {
		input, line, out, message string
		status                    int
	}{
		{"", "queens 3", "gave-up\n", "cannot prove that there is no solution", 3},
		{"", "queens 8 --count", "", "cannot count", 2},
		{"", "queens 8 --all", "", "cannot count", 2},
		{broken + easy, "solve", "-\tgave-up\n1234341221434321\tsolved\n", "cannot prove", 3},
	} {
		out, messages, status := backtrack(t, c.input, c.line+" --strategy min-conflicts")
		require.Equal(t, c.out, out, c.line)
		require.Contains(t, messages, c.message, c.line)
		require.Equal(t, c.status, status, c.line)
	}
	out, _, status := backtrack(t, "1134341221434321\n", "trace --strategy min-conflicts")
	require.True(t, strings.HasPrefix(out, "1\tgave-up\t"), out)
	require.Equal(t, 3, status)
}

func TestDancingLinksCountsQueens(t *testing.T) {
	out, _, status := backtrack(t, "", "queens 8 --count --strategy dancing-links")
	require.Equal(t, "92\n", out)
	require.Zero(t, status)
}
