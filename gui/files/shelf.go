package files

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"backtrack/engine/format"
)

// A Shelf is a folder of boards that were replaced before they were saved. They
// outlast the undo history, and copies of the program share them.
type Shelf string

// A Shelved is a board on a shelf.
type Shelved struct {
	Path     string
	Time     time.Time
	Document format.Document
}

// stamp begins each name, so that names sort by time.
const stamp = "2006-01-02 15.04.05.000000"

// Put adds a board that was replaced at a time.
func (s Shelf) Put(doc format.Document, when time.Time) error {
	if err := os.MkdirAll(string(s), 0o700); err != nil {
		return err
	}
	_, err := Save(filepath.Join(string(s), when.Format(stamp)+" "+doc.Kind.String()+Extension), doc, "")
	return err
}

// Latest returns up to a number of readable boards, the newest first.
func (s Shelf) Latest(most int) (boards []Shelved) {
	entries, _ := os.ReadDir(string(s)) // there is no folder until the first board
	for _, entry := range slices.Backward(entries) {
		name := entry.Name()
		when, err := time.ParseInLocation(stamp, name[:max(strings.LastIndexByte(name, ' '), 0)], time.Local)
		if err != nil {
			continue
		}
		if source, err := Open(context.Background(), filepath.Join(string(s), name)); err == nil {
			if boards = append(boards, Shelved{source.Path, when, source.Document(0)}); len(boards) == most {
				break
			}
		}
	}
	return boards
}
