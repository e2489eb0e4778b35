//go:build unix

package save_test

import (
	"errors"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"backtrack/engine/format/save"
)

// A limit on file size fails a write midway, as a full disk does.
func TestFullDiskChangesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	must(t, save.File(path, text("old")))
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}))
	err := save.File(path, text(strings.Repeat("new", 1<<20)))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
	if !errors.Is(err, syscall.EFBIG) {
		t.Error(err)
	}
	expect(t, path, "old", 1)
}
