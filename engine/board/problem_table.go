package board

import (
	"fmt"
	"math"

	"backtrack/engine/picture"
	"backtrack/engine/search"
	"backtrack/engine/words"
)

const (
	shortestRow, tallestRow = 20, 30
	narrowestColumn         = 180
	tableFooter             = 22
)

// A tableFit is how the rows of a table of domains fill a rectangle, column by column.
type tableFit struct {
	picture.Rect
	columns, rows int
}

func fitTable(r picture.Rect, variables int) tableFit {
	r = r.Inset(10, 10)
	r.H -= tableFooter
	most := max(int(r.H/shortestRow), 1)
	columns := min((variables+most-1)/most, max(int(r.W/narrowestColumn), 1))
	rows := min((variables+columns-1)/columns, most)
	r.H = min(r.H, float32(rows)*tallestRow)
	return tableFit{r, columns, rows}
}

// LastFirstRow returns how far the table can be scrolled in a rectangle.
func (b Problem) LastFirstRow(r picture.Rect) int {
	if !b.IsTable() {
		return 0
	}
	f := fitTable(r, len(b.Variables))
	return max(len(b.Variables)-f.columns*f.rows, 0)
}

// drawTable draws a row for each variable that fits. When a step is about one that
// is out of view, it turns to that one's page.
func (d *problemDrawing) drawTable(r picture.Rect) {
	if d.Plain {
		d.drawMosaic(r.Square())
		return
	}
	count, last := len(d.Variables), d.State.Last
	f := fitTable(r, count)
	page := f.columns * f.rows
	first := min(max(d.Marks.FirstRow, 0), d.LastFirstRow(r))
	if last.Kind.HasCell() && (last.Cell < first || last.Cell >= first+page) {
		first = last.Cell / page * page
	}
	end := min(first+page, count)
	pen := picture.Pen{Face: picture.Bold, Size: 12}
	var names float32
	for variable := first; variable < end; variable++ {
		names = max(names, pen.Width(d.CellName(variable)))
	}
	for i := range end - first {
		row := f.Column(i/f.rows, f.columns, 10).Row(i%f.rows, f.rows, 0)
		d.drawRow(first+i, row, min(names+14, row.W*0.45), pen)
	}
	footer := words.Count(int64(count)) + " variables"
	if count > page {
		footer = fmt.Sprintf("%s to %s of %s", words.Count(int64(first+1)), words.Count(int64(end)), footer)
	}
	d.scene.Text(footer, f.At(0, 1).Add(6, tableFooter*0.7), picture.Pen{Size: 12, Color: d.scene.Palette.Muted})
}

func (d *problemDrawing) drawRow(variable int, row picture.Rect, nameWidth float32, pen picture.Pen) {
	s := d.scene
	if len(d.Heat) > 0 {
		s.Fill(row, s.Palette.Heat(d.heat[variable]))
	}
	s.Fill(picture.Rect{X: row.X, Y: row.Bottom() - 1, W: row.W, H: 1}, picture.Fade(s.Palette.Border, 0.6))
	if ring, marked := d.ring(variable); marked {
		s.Round(row, 4, picture.Fade(ring, 0.12))
		s.Outline(row, 4, 1.5, ring)
	}
	name, room := row.Inset(0, 3).CutLeft(nameWidth)
	room.W -= 4
	pen.Color = s.Palette.Ink
	s.Text(pen.Shorten(d.CellName(variable), name.W-10), name.At(0, 0.5).Add(6, 0), pen)
	chips, size := d.chipsWithin(variable, room, room.H)
	s.Within(row, func() { d.drawChips(chips, room.At(0, 0.5).Add(0, -size.height/2), size) })
}

// drawMosaic draws a tile for each variable, which is filled once it is assigned.
func (d *problemDrawing) drawMosaic(r picture.Rect) {
	p, count := d.scene.Palette, len(d.Variables)
	square := SquaresIn(r, count, int(math.Ceil(math.Sqrt(float64(count)))))
	for variable, value := range d.assigned {
		fill := p.Well
		if value != 0 {
			fill = d.chip(variable, value).fill
		}
		if d.State.Last.Kind == search.DeadEnd && d.State.Last.Cell == variable {
			fill = p.Bad
		}
		tile := square(variable)
		d.scene.Fill(tile.Inset(tile.W/12, tile.W/12), fill)
	}
}
