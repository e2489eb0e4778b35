package inspect

import (
	"image/color"

	"fyne.io/fyne/v2"

	"backtrack/engine/board"
	"backtrack/engine/chart"
	"backtrack/engine/cover"
	"backtrack/engine/picture"
	"backtrack/engine/search"
	"backtrack/engine/words"
	"backtrack/gui/kit"
	"backtrack/gui/watch"
)

// Matrix shows the exact-cover matrix of dancing links lose and regain its rows.
// It has no background.
type Matrix struct {
	kit.Control
	run *watch.Run
}

// NewMatrix returns the matrix of a run.
func NewMatrix(ui *kit.UI, run *watch.Run) *Matrix {
	m := &Matrix{run: run}
	m.Init(ui, m, fyne.Size{}, m.draw)
	run.Listen(m.Refresh)
	return m
}

func buildMatrix(p *Panel) inspector { return NewMatrix(p.ui, p.run) }

// Buttons returns none.
func (m *Matrix) Buttons() []kit.Button { return nil }

// Actions returns none.
func (m *Matrix) Actions() []kit.Action { return nil }

func (m *Matrix) draw(s *picture.Scene) {
	area := s.Bounds.Inset(14, 6)
	state, subject := m.run.Frame().State, m.run.Subject()
	detail, ok := state.Detail.(cover.Detail)
	if !ok {
		text := "Play or Step to see the matrix: a row for each placement, and a column for each need."
		if state.Steps > 0 {
			text = "The puzzle already breaks a rule, so it has no matrix."
		}
		pen := picture.Pen{Size: kit.TextSize, Color: s.Palette.Muted, Align: picture.Center}
		s.Paragraph(text, area.Inset(max(area.W-380, 0)/2, 0), pen)
		return
	}
	s.Defer(func() { // a thousand queens have a million rows
		pen := chart.SmallPen(s.Palette)
		pen.Size *= chart.Magnification(area)
		plot, list := area.CutLeft(area.W - min(pen.Size*12, area.W*0.34))
		plot.W -= 14
		drawMatrix(s, plot, detail, pen)
		drawMatrixRows(s, list, subject, state.Last.Kind, detail, pen)
	})
}

func statusColor(p *picture.Palette, status cover.Status) color.NRGBA {
	return [...]color.NRGBA{
		cover.Gone: picture.Mix(p.Card, p.Muted, 0.2), cover.Linked: p.Accent,
		cover.InColumn: p.Warn, cover.Lost: p.Bad, cover.Regained: p.Good,
	}[status]
}

// drawMatrixRows counts the rows, and names those that the step is about.
func drawMatrixRows(
	s *picture.Scene, area picture.Rect, subject board.Subject, kind search.Kind, d cover.Detail, pen picture.Pen,
) {
	line, _ := area.CutTop(pen.Size * 1.5)
	write := func(text string, face picture.Face, ink color.NRGBA) {
		pen.Face, pen.Color = face, ink
		s.Text(text, line.At(0, 0.5), pen.Fitting(text, line.W))
		line.Y += line.H
	}
	write(words.Count(d.Left)+" of "+words.Of(len(d.Matrix.Rows), "row")+" left", picture.Bold, s.Palette.Ink)
	if d.Column < 0 {
		return
	}
	write("Column: "+d.Matrix.Columns[d.Column].Name, picture.Regular, s.Palette.Muted)
	listed, heading := cover.InColumn, "It has "
	count := d.Changed
	switch kind {
	case search.Place:
		listed, heading = cover.Lost, "Lost "
	case search.Erase:
		listed, heading = cover.Regained, "Regained "
	default:
		count = d.Size
	}
	write(heading+words.Of(count, "row"), picture.Bold, statusColor(s.Palette, listed))
	for i, row := range d.Matrix.Rows {
		if d.Status(i) != listed {
			continue
		}
		if count > 1 && line.Bottom()+line.H > area.Bottom() {
			write(words.Count(count)+" more", picture.Regular, s.Palette.Muted)
			return
		}
		face := picture.Regular
		if i == d.Moved {
			face = picture.Bold
		}
		write(subject.CellName(int(row.Cell))+" = "+subject.ValueName(int(row.Value)), face, s.Palette.Ink)
		count--
	}
}
