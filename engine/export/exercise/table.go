package exercise

import (
	"strconv"

	"backtrack/engine/picture"
)

// tableLines is more than any answer needs, so that a table gives no length away.
const tableLines = 18

// A column is a heading, and its share of the table's width.
type column struct {
	heading string
	share   float32
}

// drawTable rules numbered lines, and writes the rows on the first of them.
func drawTable(s *picture.Scene, r picture.Rect, columns []column, rows [][]string) {
	const numberWidth, padding, rule = 24, 6, 0.5
	heading := picture.Pen{Face: picture.Bold, Size: 10, Color: s.Palette.Ink}
	number := picture.Pen{Size: 9, Color: s.Palette.Muted}
	answer := picture.Pen{Size: 11, Color: s.Palette.Accent}
	line := func(i int, of picture.Rect) picture.Rect { return of.Row(i, tableLines+1, 0) }
	for i := range tableLines + 1 {
		s.Fill(picture.Rect{X: r.X, Y: line(i, r).Bottom(), W: r.W, H: rule}, s.Palette.Border)
		if i > 0 {
			s.Text(strconv.Itoa(i), line(i, r).At(0, 0.5), number)
		}
	}
	_, rest := r.CutLeft(numberWidth)
	for c, col := range columns {
		var strip picture.Rect
		strip, rest = rest.CutLeft(col.share * (r.W - numberWidth))
		s.Fill(picture.Rect{X: strip.X, Y: strip.Y, W: rule, H: strip.H}, s.Palette.Border)
		strip = strip.Inset(padding, 0)
		s.Text(col.heading, line(0, strip).At(0, 0.5), heading)
		for i, row := range rows {
			s.Text(row[c], line(i+1, strip).At(0, 0.5), answer.Fitting(row[c], strip.W))
		}
	}
}
