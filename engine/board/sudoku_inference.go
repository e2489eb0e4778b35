package board

import (
	"image/color"

	"backtrack/engine/csp"
	"backtrack/engine/picture"
	"backtrack/engine/search"
	"backtrack/engine/sudoku"
)

// candidates returns what a search has left to each cell.
func (d *sudokuDrawing) candidates(position sudoku.Puzzle) []sudoku.Mask {
	detail, ok := d.State.Detail.(csp.Detail)
	if !ok {
		return position.Candidates(d.Strategy, d.State)
	}
	left := make([]sudoku.Mask, len(d.grid))
	for cell, domain := range detail.Domains {
		for value := range domain.All() {
			left[cell] |= sudoku.Digit(value).Mask()
		}
	}
	return left
}

// masksOf returns the digits that some removals take from each cell.
func (d *sudokuDrawing) masksOf(removals []csp.Removal) []sudoku.Mask {
	masks := make([]sudoku.Mask, len(d.grid))
	for _, removal := range removals {
		masks[removal.Cell] |= sudoku.Digit(removal.Value).Mask()
	}
	return masks
}

// drawOnDisc writes a candidate that has just gone, or just come back.
func (d *sudokuDrawing) drawOnDisc(digit sudoku.Digit, at picture.Point, pen picture.Pen, disc color.NRGBA) {
	d.scene.Circle(at, pen.Size*0.62, disc)
	pen.Face = picture.Bold
	pen.Color = d.scene.Palette.OnAccent
	d.scene.Text(digit.String(), at, pen)
}

// blamed returns the cells to show as at fault for the last step. A conflict set
// and the far end of an arc have marks of their own.
func (d *sudokuDrawing) blamed() []int {
	if len(conflictSet(d.State)) > 0 || d.State.Last.Kind == search.Revise {
		return nil
	}
	return d.State.Reason.Blamed
}

// drawRemoved writes a removed candidate, struck out. The one that has just gone
// is on a disc.
func (d *sudokuDrawing) drawRemoved(cell int, digit sudoku.Digit, at picture.Point, pen picture.Pen) {
	s := d.scene
	pen.Color = s.Palette.Bad
	if isRemoving(d.State, cell, int(digit)) {
		d.drawOnDisc(digit, at, pen, s.Palette.Bad)
		return
	}
	s.Text(digit.String(), at, pen)
	Strike(s, picture.Around(at, pen.Size*1.6))
}

// drawInference shows the arc in hand, a conflict set, and a jump back.
func (d *sudokuDrawing) drawInference() {
	s, last := d.scene, d.State.Last
	for _, cell := range conflictSet(d.State) {
		Ring(s, d.lattice.Cell(cell).Inset(-1, -1), s.Palette.Warn)
	}
	if last.Kind == search.Backjump {
		from := d.lattice.Cell(d.State.Reason.Cell)
		Wall(s, from, 0)
		link(s, from, d.lattice.Cell(last.Cell), leapBow, s.Palette.Warn)
	}
	if d.State.Reason.Rule == search.WipedOut {
		Wall(s, d.lattice.Cell(d.State.Reason.Cell), 0)
	}
	if detail, _ := d.State.Detail.(csp.Detail); detail.InHand && last.Kind.Minor() {
		link(s, d.lattice.Cell(int(detail.Arc.Cell)), d.lattice.Cell(int(detail.Arc.Other)), arcBow, s.Palette.Warn)
	}
}
