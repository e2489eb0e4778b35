package files_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"backtrack/engine/document"
	"backtrack/engine/sudoku"
	"backtrack/gui/files"
)

func TestAFullShelfDropsOnlyItsOldestBoard(t *testing.T) {
	folder := t.TempDir()
	first := time.Date(2020, 1, 15, 12, 0, 0, 0, time.Local)
	path := func(seconds int) string {
		when := first.Add(time.Duration(seconds) * time.Second)
		return filepath.Join(folder, when.Format("2006-01-02 15.04.05.000000")+" sudoku.backtrack")
	}
	mine := filepath.Join(folder, "0 mine.backtrack")
	paths := []string{mine}
	for i := range files.MostKept {
		paths = append(paths, path(i))
	}
	for _, path := range paths {
		if err := os.WriteFile(path, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, seconds := range []int{files.MostKept, -1} { // the clock is then set back
		when := first.Add(time.Duration(seconds) * time.Second)
		if err := files.Shelf(folder).Put(document.FromSudoku(sudoku.New(sudoku.Classic)), when); err != nil {
			t.Fatal(err)
		}
	}
	kept := map[string]bool{mine: true, path(-1): true, path(0): false, path(1): true, path(files.MostKept): true}
	for path, want := range kept {
		if _, err := os.Stat(path); (err == nil) != want {
			t.Errorf("%s: %v, want it kept: %v", path, err, want)
		}
	}
}
