package launch

import (
	"os"
	"path/filepath"
	"runtime/debug"
)

// crashLog is empty unless a run has crashed and no later one has said so.
const crashLog = "crash.log"

// recordCrashes has the runtime write the report of a crash, in any goroutine or in
// C, to the log in a folder.
func recordCrashes(folder string) error {
	if folder == "" {
		return nil
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(filepath.Join(folder, crashLog), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer file.Close() // the runtime keeps a duplicate
	return debug.SetCrashOutput(file, debug.CrashOptions{})
}

// lastCrash moves what the log holds to a file named for the time of the crash, and
// returns its path, or "" if there was no crash.
func lastCrash(folder string) string {
	path := filepath.Join(folder, crashLog)
	info, err := os.Stat(path)
	if folder == "" || err != nil || info.Size() == 0 {
		return ""
	}
	// The log is copied and emptied, not renamed, because every window has it open.
	kept := filepath.Join(folder, info.ModTime().Format("crash-2006-01-02-150405.log"))
	if report, err := os.ReadFile(path); err != nil || os.WriteFile(kept, report, 0o600) != nil {
		return path
	}
	_ = os.Truncate(path, 0) // at worst the next start says it again
	return kept
}
