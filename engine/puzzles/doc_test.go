package puzzles_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const manual = "../../docs/add-your-own-puzzle.md"

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func TestTheManualShowsTheExample(t *testing.T) {
	require.Contains(t, read(t, manual), "```go\n"+read(t, "example_test.go")+"```\n")
}

func TestTheManualShowsTheRecipe(t *testing.T) {
	recipe := regexp.MustCompile(`(?s)func benchBoard.*?\n}\n`).FindString(read(t, "watch_test.go"))
	require.NotEmpty(t, recipe)
	unindented := strings.ReplaceAll(read(t, manual), "\n   ", "\n")
	require.Contains(t, unindented, "```go\n"+recipe+"```\n")
}
