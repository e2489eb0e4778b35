package document

import (
	"errors"
	"fmt"
	"slices"

	"backtrack/engine/board"
	"backtrack/engine/sudoku"
)

// A Combination is a set of digits for a cage.
type Combination struct {
	Cell   int // the cage's first cell
	Digits sudoku.Mask
}

// Effort is what a game has cost its player so far.
type Effort struct {
	Seconds int `json:"seconds,omitempty"`
	Hints   int `json:"hints,omitempty"`
}

// A Layer is one kind of pencil mark: a set of digits for each cell, or nil.
type Layer = []sudoku.Mask

// Layers returns the notes, the corner marks, the colours and the removed notes.
func (d *Document) Layers() [4]*Layer {
	return [...]*Layer{&d.Notes, &d.Corners, &d.Colours, &d.Removed}
}

// validateMarks reports why the pencil marks or the effort do not fit the grid.
func (d Document) validateMarks() error {
	size := d.Sudoku.Size
	for i, layer := range d.Layers() {
		most := size.Digits()
		if layer == &d.Colours {
			most = board.AllColours
		}
		tooBig := func(m sudoku.Mask) bool { return m > most }
		if *layer != nil && len(*layer) != size.Cells() || slices.ContainsFunc(*layer, tooBig) {
			names := [...]string{"notes", "corner marks", "colours", "removed notes"}
			return fmt.Errorf("the %s do not fit a %v grid", names[i], size)
		}
	}
	for _, struck := range d.Struck {
		if struck.Cell < 0 || struck.Cell >= size.Cells() || struck.Digits == 0 || struck.Digits > size.Digits() {
			return fmt.Errorf("a struck combination does not fit a %v grid", size)
		}
	}
	if d.Effort.Seconds < 0 || d.Effort.Hints < 0 {
		return errors.New("the time and the hints cannot be negative")
	}
	return nil
}
