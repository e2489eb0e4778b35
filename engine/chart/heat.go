package chart

import (
	"cmp"
	"slices"

	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/words"
)

// A Heat is the legend of a board that is coloured by how often each cell was written.
type Heat struct {
	Subject board.Subject
	Counts  board.Heat
	Steps   int64 // in which they were counted
	// Hovered, which may be nil, is told where each cell's row is, and says whether to light it.
	Hovered func(row picture.Rect, cell int) bool
}

// Draw draws the scale of colours, and under it the hottest cells.
func (h Heat) Draw(s *picture.Scene, area picture.Rect) {
	heat := h.Counts
	zoom := Magnification(area)
	pen := SmallPen(s.Palette)
	pen.Size *= zoom
	title, area := area.CutTop(22 * zoom)
	text := "Times written in the " + words.Of(h.Steps, "step") + " explored, on a log scale"
	s.Text(text, title.At(0, 0.45), pen.Fitting(text, title.W))
	legend, area := area.CutTop(34 * zoom)
	drawHeatScale(s, legend, heat.Most(), pen)
	if hottest := hottestCells(heat); len(hottest) > 0 {
		h.drawHottest(s, area, heat, hottest, pen)
	}
}

// hottestCells returns the cells that were written, the most often written first.
func hottestCells(heat board.Heat) (cells []int) {
	for cell, count := range heat {
		if count > 0 {
			cells = append(cells, cell)
		}
	}
	slices.SortStableFunc(cells, func(a, b int) int { return cmp.Compare(heat[b], heat[a]) })
	return cells
}

// drawHeatScale draws the colours from never to the most, with powers of ten under them.
func drawHeatScale(s *picture.Scene, area picture.Rect, most int64, pen picture.Pen) {
	const bands = 96
	bar, labels := area.CutTop(area.H * 0.36)
	for i := range bands {
		band := bar.Column(i, bands, 0)
		band.W = min(band.W+1, bar.Right()-band.X) // no seam where edges round apart
		s.Fill(band, s.Palette.Heat(float32(i)/(bands-1)))
	}
	s.Outline(bar, 0, 1, s.Palette.Border)
	pen.Size--
	left := labels.X + s.Text("never", labels.At(0, 0.5), pen)
	pen.Align = picture.Right
	right := labels.Right() - s.Text(words.Count(most), labels.At(1, 0.5), pen)
	pen.Align = picture.Center
	for count := int64(1); count < most; count *= 10 {
		text := words.Short(count)
		at := labels.At(board.Heat{count, most}.Shares(1)[0], 0.5)
		if room := pen.Width(text)/2 + 6; at.X-room > left && at.X+room < right {
			s.Fill(picture.Rect{X: at.X, Y: bar.Bottom(), W: 1, H: 3}, s.Palette.Muted)
			left = at.X + s.Text(text, at, pen)/2
		}
	}
}

// drawHottest ranks as many cells as fit, in columns. Their bars are to a linear
// scale.
func (h Heat) drawHottest(s *picture.Scene, area picture.Rect, heat board.Heat, cells []int, pen picture.Pen) {
	pitch := pen.Size * 1.75
	shares := heat.Shares(len(heat))
	most := heat.Most()
	heading, area := area.CutTop(pitch)
	bold := picture.Pen{Face: picture.Bold, Size: pen.Size, Color: s.Palette.Ink}
	s.Text("Written most often", heading.At(0, 0.5), bold)
	rows, columns := max(int(area.H/pitch), 1), 2
	if len(cells) <= rows || area.W < 400 {
		columns = 1
	}
	cells = cells[:min(len(cells), rows*columns)]
	rows = (len(cells) + columns - 1) / columns
	subject, nameWidth := h.Subject, float32(0)
	for _, cell := range cells {
		nameWidth = max(nameWidth, pen.Width(subject.CellName(cell)))
	}
	pen.Color = s.Palette.Ink
	for i, cell := range cells {
		row := area.Column(i/rows, columns, 28)
		row.Y, row.H = row.Y+pitch*float32(i%rows), pitch
		if h.Hovered != nil && h.Hovered(row, cell) {
			s.Round(row.Inset(-5, 0), 4, s.Palette.Well)
		}
		s.Text(subject.CellName(cell), row.At(0, 0.5), pen)
		_, bar := row.Inset(0, pitch*0.26).CutLeft(nameWidth + 10)
		bar.W = max(2, (bar.W-pen.Width(words.Count(most))-10)*float32(heat[cell])/float32(most))
		s.Round(bar, 2, s.Palette.Heat(max(shares[cell], 0.3)))
		s.Text(words.Count(heat[cell]), bar.At(1, 0.5).Add(7, 0), pen)
	}
}
