package play

import (
	"slices"

	"backtrack/engine/sudoku"
)

// A Hand is what a player holds, as against what is on the board. The autosave stores
// it under these keys. Its methods never write to an old Selection.
type Hand struct {
	Selection  []int        `json:"selection,omitempty"`
	Tool       Tool         `json:"tool,omitempty"`
	Chosen     sudoku.Digit `json:"chosen,omitempty"`     // the digit whose places are lit
	DigitFirst bool         `json:"digitFirst,omitempty"` // a click on a cell puts Chosen there
	Paused     bool         `json:"paused,omitempty"`
	HideClock  bool         `json:"hideClock,omitempty"`
}

// Select makes a cell the selection, or with extend adds it.
func (h *Hand) Select(cell int, extend bool) {
	switch {
	case !extend:
		h.Selection = []int{cell}
	case !slices.Contains(h.Selection, cell):
		h.Selection = append(slices.Clip(h.Selection), cell)
	}
}

// Toggle adds a cell to the selection, or takes it out unless it is the only one.
func (h *Hand) Toggle(cell int) {
	if i := slices.Index(h.Selection, cell); i >= 0 && len(h.Selection) > 1 {
		h.Selection = slices.Concat(h.Selection[:i], h.Selection[i+1:])
	} else {
		h.Select(cell, true)
	}
}

// Fits reports whether the hand can be used on a grid.
func (h *Hand) Fits(size sudoku.Size) bool {
	outside := func(cell int) bool { return cell < 0 || cell >= size.Cells() }
	return h.Tool <= Colour && sudoku.Size(h.Chosen) <= max(size, sudoku.Classic) &&
		!slices.ContainsFunc(h.Selection, outside)
}
