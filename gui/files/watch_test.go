package files_test

import (
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"backtrack/gui/files"
)

func TestWatchSeesEachSaveOnce(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mine.py")
	synctest.Test(t, func(t *testing.T) {
		write := func(path, text string) { require.NoError(t, os.WriteFile(path, []byte(text), 0o600)) }
		write(path, "a")
		var saves atomic.Int64
		files.Watch(t.Context(), path, func() { saves.Add(1) })
		want := func(count int64, when string) {
			time.Sleep(time.Second)
			synctest.Wait()
			require.Equal(t, count, saves.Load(), when)
		}
		want(0, "at the start")

		write(path, "bb")
		want(1, "after a save in place")

		write(path+".new", "cc")
		want(1, "after a save of another file")
		require.NoError(t, os.Rename(path+".new", path))
		want(2, "after a rename over the file")

		require.NoError(t, os.Rename(path, path+"~"))
		want(2, "while the file is missing")
		write(path, "ddd")
		want(3, "once it is back")
	})
}
