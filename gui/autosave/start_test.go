package autosave_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"backtrack/gui/autosave"
)

func TestAStartWaitsForACopyThatIsEnding(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := t.TempDir()
		ending := autosave.Begin(folder).Slot
		if err := os.WriteFile(filepath.Join(folder, "window-1", "autosave.json"), sample(t), 0o600); err != nil {
			t.Fatal(err)
		}
		ended := make(chan struct{})
		time.AfterFunc(100*time.Millisecond, func() {
			ending.Release()
			close(ended)
		})
		start := autosave.Begin(folder)
		defer start.Slot.Release()
		<-ended
		if start.Slot.Number != 1 || len(start.State.Boards) == 0 {
			t.Errorf("it took slot %d, with %d boards", start.Slot.Number, len(start.State.Boards))
		}
	})
}
