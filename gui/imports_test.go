package gui_test

import (
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestLogicAndItsTestsNeedNoFyne(t *testing.T) {
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", "-test",
		"backtrack/engine/document/...", "backtrack/gui/autosave", "backtrack/gui/files",
		"backtrack/gui/lesson/course", "backtrack/gui/tab")
	out, err := list.CombinedOutput()
	require.NoError(t, err, "%s", out)
	require.Contains(t, string(out), "backtrack/engine/document/undo")
	require.NotContains(t, string(out), "fyne.io/")
}
