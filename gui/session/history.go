package session

import (
	"errors"
	"fmt"
	"slices"

	"backtrack/engine"
	"backtrack/engine/format"
	"backtrack/engine/sudoku"
	"backtrack/gui/bench"
)

type storedHistory struct {
	At      int            `json:"at"`
	Origins []bench.Origin `json:"origins"`
	History []change       `json:"history"`
}

// A change is a version: a whole board, or how it differs from the one before.
type change struct {
	Origin  int  `json:"origin,omitempty"`
	Saved   bool `json:"saved,omitempty"`
	Browsed bool `json:"browsed,omitempty"`

	Board   *format.Document       `json:"board,omitempty"`
	Title   *string                `json:"title,omitempty"`
	Givens  patch[sudoku.Digit]    `json:"givens,omitempty"`
	Entries patch[sudoku.Digit]    `json:"entries,omitempty"`
	Notes   patch[sudoku.Mask]     `json:"notes,omitempty"`
	Cages   *splice[cage]          `json:"cages,omitempty"`
	N       int                    `json:"n,omitempty"`
	Queens  *splice[engine.Square] `json:"queens,omitempty"`
}

// A cage is a sudoku.Cage with stored names.
type cage struct {
	Cells []int `json:"cells"`
	Sum   int   `json:"sum,omitempty"`
}

func storeHistory(h bench.History) storedHistory {
	kept := storedHistory{At: h.At, History: make([]change, len(h.Versions))}
	numbers := map[*bench.Origin]int{}
	for i, v := range h.Versions {
		if _, known := numbers[v.Origin]; !known {
			numbers[v.Origin], kept.Origins = len(kept.Origins), append(kept.Origins, *v.Origin)
		}
		c := &kept.History[i]
		// Another grid is shorter written whole. Queens are loaded at each new size.
		if i == 0 || v.Document.Kind != format.Queens && v.Origin != h.Versions[i-1].Origin {
			c.Board = &h.Versions[i].Document
		} else {
			*c = between(h.Versions[i-1].Document, v.Document)
		}
		c.Origin, c.Saved, c.Browsed = numbers[v.Origin], !v.Unsaved, v.Browsed
	}
	return kept
}

func between(a, b format.Document) change {
	c := change{
		Givens: patchBetween(a.Sudoku.Givens, b.Sudoku.Givens), Entries: patchBetween(a.Entries, b.Entries), Notes: patchBetween(a.Notes, b.Notes),
		Cages:  spliceBetween(storeCages(a), storeCages(b), func(x, y cage) bool { return x.Sum == y.Sum && slices.Equal(x.Cells, y.Cells) }),
		Queens: spliceBetween(a.Queens.Placed, b.Queens.Placed, func(x, y engine.Square) bool { return x == y }),
	}
	if title := b.Title; title != a.Title {
		c.Title = &title
	}
	if a.Queens.N != b.Queens.N {
		c.N = b.Queens.N
	}
	return c
}

func storeCages(doc format.Document) []cage {
	cages := make([]cage, len(doc.Sudoku.Cages))
	for i, c := range doc.Sudoku.Cages {
		cages[i] = cage(c)
	}
	return cages
}

func (kept storedHistory) load(kind format.Kind) (bench.History, error) {
	if kept.At < 0 || kept.At >= len(kept.History) || len(kept.History) > bench.MaxUndo+1 {
		return bench.History{}, errors.New("its history has the wrong length")
	}
	h := bench.History{At: kept.At, Versions: make([]bench.Version, len(kept.History))}
	var doc format.Document
	for i, c := range kept.History {
		if !c.apply(&doc) || doc.Kind != kind || c.Origin < 0 || c.Origin >= len(kept.Origins) {
			return h, fmt.Errorf("change %d does not fit", i)
		}
		if err := doc.Validate(); err != nil {
			return h, fmt.Errorf("change %d: %w", i, err)
		}
		h.Versions[i] = bench.Version{Document: doc, Origin: &kept.Origins[c.Origin], Unsaved: !c.Saved, Browsed: c.Browsed}
	}
	return h, nil
}

// apply reports whether the change fits. It writes to no memory that doc points to.
func (c change) apply(doc *format.Document) bool {
	if c.Board != nil {
		*doc = *c.Board
		return true
	}
	if c.Title != nil {
		doc.Title = *c.Title
	}
	if c.N != 0 {
		doc.Queens.N = c.N
	}
	if c.Cages != nil {
		cages := storeCages(*doc)
		if !c.Cages.apply(&cages) || doc.Kind != format.Killer {
			return false
		}
		doc.Sudoku.Cages = nil
		for _, kept := range cages {
			doc.Sudoku.Cages = append(doc.Sudoku.Cages, sudoku.Cage(kept))
		}
	}
	cells := len(doc.Sudoku.Givens)
	fits := c.Givens.apply((*[]sudoku.Digit)(&doc.Sudoku.Givens), cells) && c.Entries.apply((*[]sudoku.Digit)(&doc.Entries), cells) &&
		c.Notes.apply(&doc.Notes, cells) && c.Queens.apply(&doc.Queens.Placed)
	doc.Entries, doc.Notes = unlessBlank(doc.Entries), unlessBlank(doc.Notes)
	return fits
}
