package chart

import (
	"math"

	"backtrack/engine/picture"
)

// resultsHeight returns the most height that the results take.
func (r Race) resultsHeight(zoom float32) float32 { return float32(len(r.Lanes)+2) * 32 * zoom }

// titleWidth returns the width of the longest name of a strategy.
func (r Race) titleWidth(pen picture.Pen) (width float32) {
	for _, lane := range r.Lanes {
		width = max(width, pen.Width(lane.Strategy.Title()))
	}
	return width
}

func log10(n int64) float32 { return float32(math.Log10(float64(max(n, 1)))) }

// decadesTo returns how many powers of ten an axis needs to reach a figure.
func decadesTo(most int64) float32 { return max(float32(math.Ceil(float64(log10(most)))), 1) }

// drawResults draws the table, with a chart of one column.
// The best result in each column is bold.
func (r Race) drawResults(s *picture.Scene, area picture.Rect, zoom float32) {
	p, rows := s.Palette, float32(len(r.Lanes)+2)
	area = area.Inset(4, max(area.H-r.resultsHeight(zoom), 0)/2)
	pen := SmallPen(p)
	pen.Size = min(pen.Size*zoom, area.H/rows*0.9)
	header, body := area.CutTop(area.H / rows * 1.1)
	body.H -= area.H / rows * 0.8
	names, rest := body.CutLeft(min(r.titleWidth(pen)+12*zoom, body.W/3))
	chart, table := rest.CutLeft(rest.W - min(rest.W*0.7, float32(Measures)*84*zoom))
	for i, lane := range r.Lanes {
		row := body.Row(i, len(r.Lanes), 0)
		s.Fill(picture.Rect{X: row.X, Y: row.Y, W: row.W, H: 1}, picture.Fade(p.Border, 0.6))
		name, ink := lane.Strategy.Title(), picture.Pen{Size: pen.Size, Color: p.Ink}
		s.Text(name, picture.Pt(names.X, row.Center().Y), ink.Fitting(name, names.W-6))
	}
	title := r.Charted.String() + ", log scale"
	s.Text(title, picture.Pt(chart.X, header.Center().Y), pen.Fitting(title, chart.W))
	r.drawChart(s, chart, pen)
	for m := range Measures {
		r.drawColumn(s, table.Column(int(m), int(Measures), 0), header.H, m, pen)
	}
}

func (r Race) drawColumn(s *picture.Scene, column picture.Rect, headHeight float32, m Measure, pen picture.Pen) {
	p, best := s.Palette, int64(math.MaxInt64)
	head := picture.Rect{X: column.X, Y: column.Y - headHeight, W: column.W, H: headHeight}
	pen.Align = picture.Right
	if m == r.Charted {
		pen.Face, pen.Color = picture.Bold, p.Accent
	}
	s.Text(m.String(), head.At(1, 0.5), pen)
	for _, lane := range r.Lanes {
		if lane.Finished && m.known(lane) {
			best = min(best, m.of(lane))
		}
	}
	for i, lane := range r.Lanes {
		pen.Face, pen.Color = picture.Regular, p.Ink
		if !lane.Finished || !m.known(lane) {
			pen.Color = p.Muted
		} else if m.of(lane) == best {
			pen.Face = picture.Bold
		}
		s.Text(m.text(lane), column.Row(i, len(r.Lanes), 0).At(1, 0.5), pen.Fitting(m.text(lane), column.W-6))
	}
}

// drawChart draws a bar for each lane, over powers of ten. A lane that has not
// finished has a grey arrow instead, once it has a figure.
func (r Race) drawChart(s *picture.Scene, area picture.Rect, pen picture.Pen) {
	var decades float32
	for _, lane := range r.Lanes {
		decades = max(decades, decadesTo(r.Charted.of(lane)))
	}
	area.W -= pen.Size
	pen.Size, pen.Align = pen.Size*0.85, picture.Center
	every := 1
	if area.W/decades < pen.Width("100 ms")+4 {
		every = 3
	}
	for decade := 0; decade <= int(decades); decade++ {
		foot := area.At(float32(decade)/decades, 1)
		s.Fill(picture.Rect{X: foot.X, Y: area.Y, W: 1, H: area.H + 2}, picture.Fade(s.Palette.Border, 0.6))
		if decade%every == 0 {
			s.Text(r.Charted.power(decade), foot.Add(0, pen.Size), pen)
		}
	}
	for i, lane := range r.Lanes {
		if !r.Charted.known(lane) || !lane.Finished && r.Charted.of(lane) == 0 {
			continue
		}
		bar := area.Row(i, len(r.Lanes), 0)
		bar = bar.Inset(0, bar.H*0.24)
		bar.W = max(2, bar.W*log10(r.Charted.of(lane))/decades)
		if lane.Finished {
			s.Round(bar, 2, s.Palette.Accent)
			continue
		}
		s.Polygon(picture.Mix(s.Palette.Card, s.Palette.Muted, 0.45), []picture.Point{
			bar.At(0, 0), bar.At(1, 0), bar.At(1, 0.5).Add(bar.H*0.6, 0), bar.At(1, 1), bar.At(0, 1),
		})
	}
}
