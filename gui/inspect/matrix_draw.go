package inspect

import (
	"backtrack/engine/cover"
	"backtrack/engine/picture"
)

// leastMark is the side of the smallest mark for a 1. Rows and columns that are
// closer than that share one, in the colour of the row that matters most.
const leastMark = 2

// A matrixPlot places a matrix in a grid of marks. It leaves out the columns that
// the givens satisfy.
type matrixPlot struct {
	area         picture.Rect
	across, down int
	slots        []int // for each column, its place across
}

func newMatrixPlot(area picture.Rect, m *cover.Matrix) matrixPlot {
	plot, shown := matrixPlot{area: area, slots: make([]int, len(m.Columns))}, 0
	for c, column := range m.Columns {
		plot.slots[c] = shown
		if !column.Given {
			shown++
		}
	}
	plot.across = max(min(shown, int(area.W/leastMark)), 1)
	plot.down = max(min(len(m.Rows), int(area.H/leastMark)), 1)
	for c := range plot.slots {
		plot.slots[c] = min(plot.slots[c]*plot.across/max(shown, 1), plot.across-1)
	}
	return plot
}

func (p matrixPlot) column(c int) picture.Rect { return p.area.Column(p.slots[c], p.across, 0) }

func drawMatrix(s *picture.Scene, area picture.Rect, d cover.Detail, pen picture.Pen) {
	titles, body := area.CutTop(pen.Size * 1.5)
	plot := newMatrixPlot(body, d.Matrix)
	for c, column := range d.Matrix.Columns {
		if d.Covered[c] && !column.Given {
			s.Fill(plot.column(c), picture.Mix(s.Palette.Card, s.Palette.Well, 0.6))
		}
	}
	if d.Column >= 0 {
		s.Fill(plot.column(d.Column).Inset(-1, 0), picture.Fade(s.Palette.Warn, 0.35))
	}
	plot.drawGroups(s, titles, d.Matrix, pen)
	plot.drawOnes(s, d)
	s.Outline(body.Inset(-1, -1), 0, 1, s.Palette.Border)
}

// drawGroups names each run of like columns, and rules a line before it.
func (p matrixPlot) drawGroups(s *picture.Scene, titles picture.Rect, m *cover.Matrix, pen picture.Pen) {
	pen.Align = picture.Center
	right := p.area.Right()
	for c := len(m.Columns) - 1; c >= 0; c-- {
		group := m.Columns[c].Group
		if c > 0 && m.Columns[c-1].Group == group {
			continue
		}
		left := p.column(c).X
		s.Text(group, picture.Pt((left+right)/2, titles.Center().Y), pen.Fitting(group, max(right-left-4, 1)))
		s.Fill(picture.Rect{X: left - 1, Y: p.area.Y, W: 1, H: p.area.H}, s.Palette.Border)
		right = left
	}
}

// drawOnes marks the 1s, and tints the whole of each row that the step changed.
func (p matrixPlot) drawOnes(s *picture.Scene, d cover.Detail) {
	const blank = -1
	rows := d.Matrix.Rows
	marks := make([]int, p.across)
	for y := range p.down {
		for x := range marks {
			marks[x] = blank
		}
		strongest := cover.Gone
		for i := y * len(rows) / p.down; i < (y+1)*len(rows)/p.down; i++ {
			status := d.Status(i)
			strongest = max(strongest, status)
			for _, c := range rows[i].Columns {
				marks[p.slots[c]] = max(marks[p.slots[c]], int(status))
			}
		}
		band := p.area.Row(y, p.down, 0)
		if strongest > cover.Linked {
			s.Fill(band, picture.Fade(statusColor(s.Palette, strongest), 0.14))
		}
		for x := 0; x < p.across; {
			mark, status := band.Column(x, p.across, 0), marks[x]
			for x < p.across && marks[x] == status {
				x++
			}
			if status != blank {
				mark.W = band.Column(x-1, p.across, 0).Right() - mark.X
				s.Fill(mark, statusColor(s.Palette, cover.Status(status)))
			}
		}
	}
}
