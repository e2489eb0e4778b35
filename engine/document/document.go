// Package document holds a puzzle of any kind, with the work done on it.
package document

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"backtrack/engine/queens"
	"backtrack/engine/sudoku"
)

// A Kind is a sort of puzzle.
type Kind uint8

// The kinds. A Killer may have no cages yet.
const (
	Sudoku Kind = iota
	Killer
	Queens
)

var kindNames = [...]string{"sudoku", "killer", "queens"}

// String returns "sudoku", "killer" or "queens".
func (k Kind) String() string { return kindNames[k] }

// MarshalText returns the kind's name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a kind's name in any letter case.
func (k *Kind) UnmarshalText(text []byte) error {
	i := slices.Index(kindNames[:], strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("unknown kind %q: use %s", text, strings.Join(kindNames[:], ", "))
	}
	*k = Kind(i)
	return nil
}

// A Document is a puzzle and the work that a player has done on it. As JSON it
// is a .backtrack file.
type Document struct {
	Kind    Kind
	Title   string
	Sudoku  sudoku.Puzzle // unless Kind is Queens
	Entries sudoku.Grid   // the player's digits, or nil
	Notes   []sudoku.Mask // the player's notes for each cell, or nil
	Queens  queens.Puzzle // if Kind is Queens
}

// FromSudoku returns the document of a puzzle that nobody has worked on: a
// Killer if it has cages.
func FromSudoku(p sudoku.Puzzle) Document {
	if len(p.Clues) > 0 {
		return Document{Kind: Killer, Sudoku: p}
	}
	return Document{Sudoku: p}
}

// Validate reports why the document holds no puzzle at all.
func (d Document) Validate() error {
	if d.Kind == Queens {
		return d.Queens.Validate()
	}
	if err := d.Sudoku.Validate(); err != nil {
		return err
	}
	size := d.Sudoku.Size
	if d.Entries != nil {
		if err := (sudoku.Puzzle{Size: size, Givens: d.Entries}).Validate(); err != nil {
			return fmt.Errorf("entries: %w", err)
		}
	}
	tooBig := func(m sudoku.Mask) bool { return m > size.Digits() }
	if d.Notes != nil && len(d.Notes) != size.Cells() || slices.ContainsFunc(d.Notes, tooBig) {
		return errors.New("the notes do not fit a " + size.String() + " grid")
	}
	return nil
}
