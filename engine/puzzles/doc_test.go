package puzzles_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheManualShowsTheExample(t *testing.T) {
	read := func(path string) string {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		return strings.ReplaceAll(string(text), "\r\n", "\n")
	}
	require.Contains(t, read("../../docs/add-your-own-puzzle.md"), "```go\n"+read("example_test.go")+"```\n")
}
