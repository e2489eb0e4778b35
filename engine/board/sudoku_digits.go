package board

import (
	"image/color"
	"strconv"

	"backtrack/engine"
	"backtrack/engine/csp"
	"backtrack/engine/picture"
	"backtrack/engine/search"
	"backtrack/engine/sudoku"
)

// content returns the part of a cell that is clear of cage outlines and sums.
func (d *sudokuDrawing) content(cell int) picture.Rect {
	r := d.lattice.Cell(cell)
	if len(d.Puzzle.Clues) == 0 {
		return r.Inset(r.W*0.06, r.W*0.06)
	}
	return picture.Rect{X: r.X + r.W*0.15, Y: r.Y + r.H*0.28, W: r.W * 0.7, H: r.H * 0.6}
}

// drawCandidates shows what a search sees or, at rest, the notes.
func (d *sudokuDrawing) drawCandidates(position sudoku.Puzzle) {
	started := d.State.Last.Kind != search.Start
	if d.Plain || len(d.Heat) > 0 || started && !d.Strategy.Shows(engine.Domains) {
		return
	}
	masks := make([]sudoku.Mask, len(d.grid))
	copy(masks, d.Notes)
	detail, _ := d.State.Detail.(csp.Detail)
	removed := d.masksOf(freshRemovals(d.State))
	restored := d.masksOf(detail.Restored)
	if started {
		masks = d.candidates(position)
	}
	pen := picture.Pen{Color: d.scene.Palette.Muted, Align: picture.Center}
	rows, cols := d.Puzzle.Size.Box()
	for cell, mask := range masks {
		if d.grid[cell] != sudoku.Empty || d.State.Last.Cell == cell && d.State.Last.Kind == search.Erase {
			continue
		}
		r := d.content(cell)
		pen.Size = min(r.H/float32(rows)*0.95, r.W/float32(cols)*1.25, r.H*0.26+2, 17)
		cramped := pen.Size*d.scene.Scale < 7.5
		switch {
		case !started && d.Corners != nil && d.Corners[cell] != 0:
			d.drawPacked(d.drawCorners(r, d.Corners[cell]), mask, pen)
		case cramped && started:
			d.drawFewCandidates(cell, mask)
		case cramped:
			d.drawPacked(r, mask, pen)
		default:
			for digit := range (mask | removed[cell]).All() {
				i := int(digit) - 1
				at := r.Row(i/cols, rows, 0).Column(i%cols, cols, 0).Center()
				switch {
				case removed[cell].Has(digit):
					d.drawRemoved(cell, digit, at, pen)
				case restored[cell].Has(digit):
					d.drawOnDisc(digit, at, pen, d.scene.Palette.Good)
				default:
					d.drawMark(digit, at, pen)
				}
			}
		}
	}
}

// drawFewCandidates is for a search's cell that is too small to give each digit a place.
// It writes up to four close together, and otherwise only their number.
func (d *sudokuDrawing) drawFewCandidates(cell int, mask sudoku.Mask) {
	r := d.content(cell)
	size := min(max(r.H*0.4, min(r.H*0.55, 9)), 12)
	pen := picture.Pen{Size: size, Color: d.scene.Palette.Muted, Align: picture.Center}
	symbols := ""
	for digit := range mask.All() {
		symbols += digit.String()
	}
	switch {
	case len(symbols) > 4:
		d.scene.Text("("+strconv.Itoa(len(symbols))+")", r.Center(), pen)
	case len(symbols) > 2:
		d.scene.Text(symbols[:2], r.At(0.5, 0.26), pen)
		d.scene.Text(symbols[2:], r.At(0.5, 0.76), pen)
	default:
		d.scene.Text(symbols, r.Center(), pen)
	}
}

func (d *sudokuDrawing) digitCenter(cell int) picture.Point {
	if len(d.Puzzle.Clues) > 0 {
		return d.lattice.Cell(cell).At(0.52, 0.57)
	}
	return d.lattice.Cell(cell).Center()
}

// drawDigit writes a digit in a cell, at a share of the usual size.
func (d *sudokuDrawing) drawDigit(cell int, digit sudoku.Digit, face picture.Face, c color.NRGBA, size float32) {
	share := float32(0.54)
	switch {
	case len(d.Puzzle.Clues) > 0:
		share = 0.48
	case d.lattice.Pitch() < 36:
		share = 0.66
	}
	pen := picture.Pen{Face: face, Size: d.lattice.Pitch() * share * size, Color: c, Align: picture.Center}
	d.scene.Text(digit.String(), d.digitCenter(cell), pen)
}

func (d *sudokuDrawing) drawDigits() {
	palette := d.scene.Palette
	forced := make([]bool, len(d.grid))
	for _, move := range d.State.Path {
		forced[move.Cell] = move.Mode == search.Forced
	}
	for cell, digit := range d.grid {
		if d.faulty[cell] {
			Flag(d.scene, d.lattice.Cell(cell))
		}
		face := picture.Regular
		c := palette.Accent
		size := float32(1)
		switch {
		case digit == sudoku.Empty:
			continue
		case d.Puzzle.Givens[cell] != sudoku.Empty:
			face, c = picture.Bold, palette.Ink
		case d.Entries != nil && d.Entries[cell] != sudoku.Empty:
			c = palette.Player
		case len(d.Heat) > 0:
			c = palette.Ink
		case forced[cell]:
			c = palette.Good
		}
		if d.faulty[cell] {
			c = palette.Bad
		}
		if last := d.State.Last; last.Kind.Writes() && last.Cell == cell {
			var opacity float32
			size, opacity = Arriving(d.Motion)
			c = picture.Fade(c, opacity)
		}
		d.drawDigit(cell, digit, face, c, size)
	}
}
