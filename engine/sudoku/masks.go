package sudoku

import (
	"backtrack/engine"
	"backtrack/engine/search"
)

// Candidates returns the candidates that a strategy sees in each empty cell
// when its search is in the given state.
func (p Puzzle) Candidates(strategy engine.Strategy, state search.State) []Mask {
	b := p.boardAt(state.Path)
	if strategy != engine.Propagation {
		return b.legalMasks(make([]Mask, len(b.grid)))
	}
	r := newPropagation(*b)
	r.workOutMasks()
	return r.masks
}

// legalMasks fills masks with the legal digits of each empty cell.
func (b *board) legalMasks(masks []Mask) []Mask {
	for cell, d := range b.grid {
		masks[cell] = 0
		if d == Empty {
			masks[cell] = b.legal(cell)
		}
	}
	return masks
}

// Masks returns the masks of the cell that the last step was about, and last
// their AND. It returns none for a step that has no cell.
func (p Puzzle) Masks(state search.State) []engine.BitRow {
	if !state.Last.Kind.HasCell() {
		return nil
	}
	b := p.boardAt(state.PathBefore())
	var rows []engine.BitRow
	add := func(label string, mask Mask) {
		rows = append(rows, engine.NewBitRow(label, int(p.Size), func(i int) bool { return mask.Has(Digit(i + 1)) }))
	}
	layout, cell := p.Size.Layout(), state.Last.Cell
	for _, unit := range layout.UnitsOf[cell] {
		add(layout.Units[unit].String(), ^b.used[unit])
	}
	if cage := b.homes[cell].cage; cage != NoCage {
		add("cage", b.cages[cage].allows)
	}
	add("AND", b.legal(cell))
	return rows
}

// CombinationsLeft returns the sets of digits that make a cage's sum and can be
// laid out in its cells beside the puzzle's givens.
func (p Puzzle) CombinationsLeft(cage Clue) []Mask {
	p.Clues = nil
	b := newBoard(p)
	options := make([]Mask, len(cage.Cells))
	for i, cell := range cage.Cells {
		options[i] = b.grid[cell].Mask()
		if options[i] == 0 {
			options[i] = b.legal(cell)
		}
	}
	var left []Mask
	for combination := range b.digits.Combinations(len(cage.Cells), cage.Value) {
		if canLayOut(combination, options, map[Mask]bool{}) {
			left = append(left, combination)
		}
	}
	return left
}

// canLayOut reports whether each cell can take a different digit of the set from
// its options. Hopeless remembers the sets that have failed.
func canLayOut(digits Mask, options []Mask, hopeless map[Mask]bool) bool {
	if len(options) == 0 || hopeless[digits] {
		return len(options) == 0
	}
	for d := range (digits & options[0]).All() {
		if canLayOut(digits&^d.Mask(), options[1:], hopeless) {
			return true
		}
	}
	hopeless[digits] = true
	return false
}
