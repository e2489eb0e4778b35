package files

import (
	"context"
	"io/fs"
	"os"
	"time"
)

// watchInterval is how often a watched file is looked at.
const watchInterval = 150 * time.Millisecond

// Watch calls saved, on another goroutine, each time that a file is saved from now
// until the context ends. It waits for a file that is missing or still being written.
//
// It asks after the path rather than the file, so it follows editors that save by
// renaming a new file over the old, symbolic links and network drives alike.
func Watch(ctx context.Context, path string, saved func()) {
	known, _ := os.Stat(path) // nil while the file is missing
	go func() {
		ticker := time.NewTicker(watchInterval)
		defer ticker.Stop()
		previous := known
		for {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
			}
			now, _ := os.Stat(path)
			if unchanged(now, previous) && !unchanged(now, known) {
				known = now
				saved()
			}
			previous = now
		}
	}()
}

// unchanged reports whether a file was there both times, and was not written between.
func unchanged(a, b fs.FileInfo) bool {
	return a != nil && b != nil && os.SameFile(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}
