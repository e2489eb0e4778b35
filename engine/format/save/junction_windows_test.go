package save_test

import (
	"os/exec"
	"path/filepath"
	"testing"

	"backtrack/engine/format/save"
)

func TestSavesThroughAJunction(t *testing.T) {
	folder := t.TempDir()
	junction := filepath.Join(t.TempDir(), "junction")
	must(t, exec.Command("cmd", "/c", "mklink", "/J", junction, folder).Run())
	for _, content := range []string{"created", "replaced"} {
		must(t, save.File(filepath.Join(junction, "a"), text(content)))
		expect(t, filepath.Join(folder, "a"), content, 1)
	}
}
