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
