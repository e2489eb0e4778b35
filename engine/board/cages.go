package board

import (
	"image/color"
	"slices"
	"strconv"
	"strings"

	"backtrack/engine"
	"backtrack/engine/picture"
	"backtrack/engine/sudoku"
)

// cageInset is how far inside its cells a cage's outline runs, as a share of a cell.
const cageInset = 0.075

// drawCages draws each cage as in print: a dashed outline just inside its cells,
// broken in the corner where the sum stands. The pieces of a cage whose cells do
// not all touch carry one letter.
func (d *sudokuDrawing) drawCages() {
	index, palette := d.Puzzle.CageIndex(), d.scene.Palette
	split := 0
	for i, cage := range d.Puzzle.Clues {
		if cage.Kind != sudoku.Cage {
			continue
		}
		c := palette.Ink
		switch {
		case slices.Contains(d.Marks.BadCages, i):
			c = palette.Bad
		case slices.Equal(d.State.Reason.Lit, cage.Cells):
			c = d.stepColor()
		case slices.Contains(d.Marks.Picked, cage.Cells[0]):
			c = palette.Accent
		}
		member := func(at engine.Square) bool {
			return min(at.Row, at.Col) >= 0 && max(at.Row, at.Col) < d.lattice.N && index[d.Puzzle.Size.Cell(at)] == i
		}
		pieces := d.pieces(cage)
		letter := ""
		sum := ""
		if len(pieces) > 1 {
			letter = strings.Repeat(string(rune('a'+split%26)), 1+split/26)
			split++
		}
		if cage.Value != sudoku.NoSum {
			sum = strconv.Itoa(cage.Value)
		}
		for _, piece := range pieces {
			label := d.drawLabel(piece[0], sum+letter, c)
			for _, cell := range piece {
				d.outlineCell(d.Puzzle.Size.Square(cell), member, label, picture.Fade(c, d.dashOpacity(c)))
			}
			sum = ""
		}
	}
}

// dashOpacity keeps an ordinary outline fainter than the sums and the boxes.
func (d *sudokuDrawing) dashOpacity(c color.NRGBA) float32 {
	switch {
	case c != d.scene.Palette.Ink:
		return 1
	case d.scene.Palette.Dark:
		return 0.48
	default:
		return 0.68
	}
}

// pieces returns the groups of a cage's cells that touch along sides. They, and
// their first cells, come in reading order.
func (d *sudokuDrawing) pieces(cage sudoku.Clue) [][]int {
	var pieces [][]int
	n := d.lattice.N
	for rest := slices.Sorted(slices.Values(cage.Cells)); len(rest) > 0; {
		piece := []int{rest[0]}
		rest = rest[1:]
		for i := 0; i < len(piece); i++ {
			rest = slices.DeleteFunc(rest, func(cell int) bool {
				apart := max(cell-piece[i], piece[i]-cell)
				touches := apart == n || apart == 1 && cell/n == piece[i]/n
				if touches {
					piece = append(piece, cell)
				}
				return touches
			})
		}
		pieces = append(pieces, piece)
	}
	return pieces
}

// drawLabel writes in a cell's corner and returns the room that it takes.
func (d *sudokuDrawing) drawLabel(cell int, text string, c color.NRGBA) picture.Rect {
	r := d.lattice.Cell(cell)
	if text == "" || r.W*d.scene.Scale < 18 {
		return picture.Rect{}
	}
	pen := picture.Pen{Face: picture.Bold, Size: min(r.W*0.2+1, r.W*0.14+6), Color: c}
	if r.W < 40 {
		pen.Size = r.W * 0.27
	}
	pad := r.W * 0.055
	width := d.scene.Text(text, picture.Pt(r.X+pad, r.Y+pad+pen.Size*0.42), pen)
	return picture.Rect{X: r.X, Y: r.Y, W: width + 1.6*pad, H: pen.Size*0.85 + 1.5*pad}
}

// outlineCell draws the stretches of outline along those sides of a cell that
// face out of its cage.
func (d *sudokuDrawing) outlineCell(
	at engine.Square, member func(engine.Square) bool, label picture.Rect, c color.NRGBA,
) {
	r := d.lattice.Box(at)
	has := func(rows, cols int) bool { return member(engine.Square{Row: at.Row + rows, Col: at.Col + cols}) }
	for _, out := range [...]engine.Square{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
		if has(out.Row, out.Col) {
			continue
		}
		// Each end stops short at an outer corner, reaches the cell's edge where
		// the outline goes straight on, and overshoots at an inner corner.
		var ends [2]picture.Point
		for i, way := range [...]int{-1, 1} {
			along := engine.Square{Row: way * out.Col * out.Col, Col: way * out.Row * out.Row}
			reach := float32(0.5 - cageInset)
			if has(along.Row, along.Col) {
				reach = 0.5
				if has(along.Row+out.Row, along.Col+out.Col) {
					reach += cageInset
				}
			}
			ends[i] = r.At(0.5+float32(out.Col)*(0.5-cageInset)+float32(along.Col)*reach,
				0.5+float32(out.Row)*(0.5-cageInset)+float32(along.Row)*reach)
		}
		d.dash(ends[0], ends[1], label, c)
	}
}

// dash draws a level or upright dashed line, rightwards or downwards, that begins
// and ends with half a dash, so that two meet in a whole one. It skips the label.
func (d *sudokuDrawing) dash(from, to picture.Point, label picture.Rect, c color.NRGBA) {
	s, pitch := d.scene, d.lattice.Pitch()
	width := s.Thickness(min(pitch/60, 1.4))
	count := float32(int(from.Distance(to)/max(pitch/9, 4) + 0.5))
	for i := float32(0); i <= count && count > 0; i++ {
		a := from.Towards(to, max(0, (i-0.3)/count))
		b := from.Towards(to, min(1, (i+0.3)/count))
		if label.Contains(a) {
			continue
		}
		x, y := s.Snap(a.X-width/2), s.Snap(a.Y-width/2)
		s.Fill(picture.Rect{X: x, Y: y, W: max(width, b.X-a.X), H: max(width, b.Y-a.Y)}, c)
	}
}
