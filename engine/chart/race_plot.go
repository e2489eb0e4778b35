package chart

import (
	"image/color"
	"strconv"

	"backtrack/engine/picture"
)

// The plot runs over these sizes of board.
const (
	FirstPlotted = 4
	LastPlotted  = 32
)

// drawPlot draws the charted measure against N, over powers of ten, with a legend.
func (r Race) drawPlot(s *picture.Scene, area picture.Rect, zoom float32) {
	pen := SmallPen(s.Palette)
	pen.Size *= zoom
	title, area := area.CutTop(pen.Size * 2.2)
	s.Text(r.Charted.String()+" to the first solution against N, log scale", title.At(0, 0.4), pen)
	area, legend := area.CutLeft(area.W - min(r.titleWidth(pen)+pen.Size*3, area.W*0.4))
	_, area = area.CutLeft(pen.Width("100 ms") + 8)
	area.H -= pen.Size * 1.6
	var most int64
	for _, curve := range r.Curves {
		for _, lane := range curve.Lanes {
			most = max(most, r.Charted.of(lane))
		}
	}
	decades := decadesTo(most)
	r.drawAxes(s, area, decades, pen)
	legend.H = min(legend.H, float32(len(r.Curves))*pen.Size*1.8)
	for i, curve := range r.Curves {
		var points []picture.Point
		for j, lane := range curve.Lanes {
			points = append(points, area.At(float32(j)/(LastPlotted-FirstPlotted), 1-log10(r.Charted.of(lane))/decades))
		}
		drawCurve(s, i, points, 3*zoom)
		key, name := legend.Row(i, len(r.Curves), 0).CutLeft(pen.Size * 2.6)
		drawCurve(s, i, []picture.Point{key.At(0.65, 0.5)}, 4*zoom)
		label := picture.Pen{Size: min(pen.Size, name.H), Color: s.Palette.Ink}
		s.Text(curve.Strategy.Title(), name.At(0, 0.5), label.Fitting(curve.Strategy.Title(), name.W))
	}
}

func (r Race) drawAxes(s *picture.Scene, area picture.Rect, decades float32, pen picture.Pen) {
	rule := picture.Fade(s.Palette.Border, 0.6)
	every := int(pen.Size*decades/max(area.H, 1)) + 1
	pen.Size *= 0.85
	pen.Align = picture.Right
	for decade := 0; decade <= int(decades); decade += every {
		left := area.At(0, 1-float32(decade)/decades)
		s.Fill(picture.Rect{X: left.X, Y: left.Y, W: area.W, H: 1}, rule)
		s.Text(r.Charted.power(decade), left.Add(-8, 0), pen)
	}
	pen.Align = picture.Center
	for n := FirstPlotted; n <= LastPlotted; n += 4 {
		foot := area.At(float32(n-FirstPlotted)/(LastPlotted-FirstPlotted), 1)
		s.Fill(picture.Rect{X: foot.X, Y: area.Y, W: 1, H: area.H + 2}, rule)
		s.Text(strconv.Itoa(n), foot.Add(0, pen.Size*1.1), pen)
	}
}

// drawCurve draws the i-th curve. Its marks differ from the others' in shape as well
// as colour, and every second curve's are hollow, so that two which coincide both show.
func drawCurve(s *picture.Scene, i int, points []picture.Point, radius float32) {
	p := s.Palette
	inks := []color.NRGBA{p.Bad, p.Accent, p.Warn, p.Good, p.Player, p.Ink, p.Muted}
	ink := inks[i%len(inks)]
	if len(points) > 1 {
		s.Line(radius/2, ink, points...)
	}
	for _, at := range points {
		box := picture.Around(at, 2*radius)
		switch i % 4 {
		case 0:
			s.Circle(at, radius*0.8, ink)
		case 1:
			s.Outline(box.Inset(-radius/3, -radius/3), 0, radius/2.5, ink)
		case 2:
			s.Polygon(ink, []picture.Point{box.At(0.5, 0), box.At(1, 0.9), box.At(0, 0.9)})
		default:
			s.Outline(box.Inset(-radius/3, -radius/3), radius*4/3, radius/2.5, ink)
		}
	}
}
