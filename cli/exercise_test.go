package cli_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestExerciseWritesASheetAndItsKey(t *testing.T) {
	t.Chdir(t.TempDir())
	_, messages, status := backtrack(t, "", "exercise -o a.pdf")
	require.Zero(t, status)
	require.Contains(t, messages, "--seed")
	require.Contains(t, contentOf(t, "a.pdf"), "/Count 4")

	_, messages, status = backtrack(t, "", "exercise --seed 3 --count 5 -o a.pdf --key key.pdf")
	require.Zero(t, status)
	require.Empty(t, messages)
	require.Contains(t, contentOf(t, "a.pdf"), "/Count 5")
	require.Contains(t, contentOf(t, "key.pdf"), "/Count 5")
}

func TestARefusedExerciseChangesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("a.pdf", []byte("precious"), 0o644))
	for line, message := range map[string]string{
		"-o a.pdf --count 0":           "from 1 to 100",
		"-o a.pdf --count 101":         "from 1 to 100",
		"-o a.png":                     "must end in .pdf",
		"-o a.pdf --key key.txt":       "must end in .pdf",
		"-o a.pdf --key ./a.pdf":       "a file of its own",
		"-o b.pdf --key B.pdf":         "a file of its own",
		"-o a.pdf --key missing/k.pdf": "cannot save missing/k.pdf",
		"-o missing/b.pdf --key a.pdf": "cannot save missing/b.pdf",
	} {
		_, messages, status := backtrack(t, "", "exercise "+line)
		require.Equal(t, 2, status, line)
		require.Contains(t, messages, message)
		files, err := os.ReadDir(".")
		require.NoError(t, err)
		require.Len(t, files, 1)
		require.Equal(t, "precious", contentOf(t, "a.pdf"))
	}
}

func TestAWorksheetTakesItsLayoutFromFlags(t *testing.T) {
	t.Chdir(t.TempDir())
	six := strings.Repeat(unique, 6)
	for flags, pages := range map[string]string{
		"--no-solved":              "/Count 1",
		"--no-solved --per-page 1": "/Count 6",
		"--no-solved --per-page 5": "/Count 2",
		"--per-page 2":             "/Count 4",
	} {
		_, messages, status := backtrack(t, six, "export -o a.pdf "+flags)
		require.Zero(t, status, messages)
		require.Contains(t, contentOf(t, "a.pdf"), pages, flags)
	}
	for _, flags := range []string{"--per-page 0", "--per-page 13"} {
		_, messages, status := backtrack(t, six, "export -o a.pdf "+flags)
		require.Equal(t, 2, status)
		require.Contains(t, messages, "from 1 to 12")
	}
}
