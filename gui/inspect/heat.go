package inspect

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/words"
	"backtrack/gui/kit"
	"backtrack/gui/watch"
)

// Heat is the legend of a board that is coloured by how often each cell was
// written, with the hottest cells. It has no background.
type Heat struct {
	kit.Control
	run       *watch.Run
	withBoard func() bool // the page's own board is out of sight
}

func buildHeat(p *Panel) inspector {
	h := &Heat{run: p.run, withBoard: p.Expanded}
	h.Init(p.ui, h, fyne.Size{}, h.draw)
	p.run.Listen(h.Refresh)
	return h
}

// Show colours the run's boards.
func (h *Heat) Show() {
	h.Control.Show()
	h.run.ShowHeat(true)
}

// Hide gives the boards their own colours back.
func (h *Heat) Hide() {
	h.Control.Hide()
	h.run.ShowHeat(false)
}

// Buttons returns the one that finds heat to show.
func (h *Heat) Buttons() []kit.Button { return []kit.Button{link("Explore the search", h.run.Explore)} }

// Actions returns none: the Run menu can explore, and go to a cell's last change.
func (h *Heat) Actions() []kit.Action { return nil }

func (h *Heat) draw(s *picture.Scene) {
	area := s.Bounds.Inset(14, 6)
	heat := board.Heat(h.run.Frame().Record.Heat())
	if h.withBoard() {
		var left picture.Rect
		left, area = area.CutLeft(min(area.H, area.W*0.55))
		h.run.Subject().Draw(s, left.Inset(0, 4), h.run.View())
		area = area.Inset(24, 8)
	}
	hottest := hottestCells(heat)
	if len(hottest) == 0 {
		h.drawEmpty(s, area)
		return
	}
	zoom := magnification(area)
	end := h.run.Frame().Record.Frontier()
	pen := smallPen(s.Palette)
	pen.Size *= zoom
	title, area := area.CutTop(22 * zoom)
	text := "Times written in the " + words.Of(end.Steps, "step") + " explored, on a log scale"
	s.Text(text, title.At(0, 0.45), pen.Fitting(text, title.W))
	legend, area := area.CutTop(34 * zoom)
	drawHeatScale(s, legend, heat.Most(), pen)
	h.drawHottest(s, area, heat, hottest, pen)
}

func (h *Heat) drawEmpty(s *picture.Scene, area picture.Rect) {
	text := "The heat map colours the board by how often the search wrote there, which shows where it thrashed."
	if h.run.Explored() && h.run.Frame().Record.Frontier().Last.Kind.Ends() {
		text = "This search ends without a placement, so there is no heat to show."
	}
	pen := picture.Pen{Size: kit.TextSize, Color: s.Palette.Muted, Align: picture.Center}
	s.Paragraph(text, area.Inset(max(area.W-380, 0)/2, 0), pen)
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
// scale, and a click on one goes back to the cell's last change.
func (h *Heat) drawHottest(s *picture.Scene, area picture.Rect, heat board.Heat, cells []int, pen picture.Pen) {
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
	subject, nameWidth := h.run.Subject(), float32(0)
	for _, cell := range cells {
		nameWidth = max(nameWidth, pen.Width(subject.CellName(cell)))
	}
	pen.Color = s.Palette.Ink
	for i, cell := range cells {
		row := area.Column(i/rows, columns, 28)
		row.Y, row.H = row.Y+pitch*float32(i%rows), pitch
		if h.Part(row, func() { h.run.LastChange(cell) }) {
			s.Round(row.Inset(-5, 0), 4, s.Palette.Well)
		}
		s.Text(subject.CellName(cell), row.At(0, 0.5), pen)
		_, bar := row.Inset(0, pitch*0.26).CutLeft(nameWidth + 10)
		bar.W = max(2, (bar.W-pen.Width(words.Count(most))-10)*float32(heat[cell])/float32(most))
		s.Round(bar, 2, s.Palette.Heat(max(shares[cell], 0.3)))
		s.Text(words.Count(heat[cell]), bar.At(1, 0.5).Add(7, 0), pen)
	}
}
