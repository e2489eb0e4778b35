package autosave

import (
	"os"
	"path/filepath"
)

// Folder returns the system's usual per-user folder for the autosave, or "" if the
// user has no home folder.
func Folder() string {
	base, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(base, "backtrack")
}
