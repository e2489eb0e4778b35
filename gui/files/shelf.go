package files

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"backtrack/engine/document"
)

// A Shelf is a folder of boards that were replaced before they were saved. They
// outlast the undo history, and copies of the program share them.
type Shelf string

// A Shelved is a board on a shelf.
type Shelved struct {
	Path     string
	Time     time.Time
	Document document.Document
}

// stamp begins each name, so that names sort by time.
const stamp = "2006-01-02 15.04.05.000000"

// MostKept is how many boards a shelf holds.
const MostKept = 5000

// Put adds a board that was replaced at a time, and deletes the oldest ones past
// [MostKept].
func (s Shelf) Put(doc document.Document, when time.Time) error {
	if err := os.MkdirAll(string(s), 0o700); err != nil {
		return err
	}
	name := when.Format(stamp) + " " + doc.Kind.String() + Extension
	if _, err := Save(filepath.Join(string(s), name), doc, ""); err != nil {
		return err
	}
	boards := s.unread()
	for _, board := range boards[min(len(boards), MostKept):] {
		// The clock may have been set back, which makes the new board look the oldest.
		if board.Time.Format(stamp) != when.Format(stamp) {
			_ = os.Remove(board.Path) // what is missed now goes next time
		}
	}
	return nil
}

// unread returns the files that Put named, the newest first, with no documents.
func (s Shelf) unread() (boards []Shelved) {
	entries, _ := os.ReadDir(string(s)) // there is no folder until the first board
	for _, entry := range slices.Backward(entries) {
		name := entry.Name()
		written := name[:max(strings.LastIndexByte(name, ' '), 0)]
		if when, err := time.ParseInLocation(stamp, written, time.Local); err == nil {
			boards = append(boards, Shelved{Path: filepath.Join(string(s), name), Time: when})
		}
	}
	return boards
}

// Latest returns up to a number of readable boards, the newest first.
func (s Shelf) Latest(most int) (boards []Shelved) {
	for _, board := range s.unread() {
		if source, err := Open(context.Background(), board.Path); err == nil {
			boards = append(boards, Shelved{source.Path, board.Time, source.Document(0)})
			if len(boards) == most {
				break
			}
		}
	}
	return boards
}
