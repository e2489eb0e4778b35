package picture

import (
	"image/color"
	"math"
	"slices"
)

// Round adds a filled rectangle with rounded corners.
func (s *Scene) Round(r Rect, radius float32, c color.NRGBA) {
	s.Polygon(c, s.rounded(s.Aligned(r), radius))
}

// Outline adds a border just inside a rectangle with rounded corners.
func (s *Scene) Outline(r Rect, radius, width float32, c color.NRGBA) {
	r, width = s.Aligned(r), s.Thickness(width)
	hole := s.rounded(r.Inset(width, width), radius-width)
	slices.Reverse(hole)
	s.Polygon(c, s.rounded(r, radius), hole)
}

// Card adds the bordered panel that groups things on the page.
func (s *Scene) Card(r Rect) {
	s.Round(r, CardRadius, s.Palette.Card)
	s.Outline(r, CardRadius, 1, s.Palette.Border)
}

// CardRadius is the corner radius of cards and buttons.
const CardRadius = 8

// Circle adds a filled circle.
func (s *Scene) Circle(center Point, radius float32, c color.NRGBA) {
	s.Polygon(c, s.Disc(center, radius))
}

// Disc returns the contour of a circle, clockwise.
func (s *Scene) Disc(center Point, radius float32) []Point {
	return s.rounded(Around(center, 2*radius), radius)
}

// rounded returns the contour of a rounded rectangle, clockwise, with as many
// points as its size in pixels needs.
func (s *Scene) rounded(r Rect, radius float32) []Point {
	radius = max(0, min(radius, r.W/2, r.H/2))
	pieces := min(2+int(radius*s.Scale/2), 16)
	centers := r.Inset(radius, radius)
	points := make([]Point, 0, 4*(pieces+1))
	for corner, center := range [...]Point{centers.At(1, 1), centers.At(0, 1), centers.At(0, 0), centers.At(1, 0)} {
		for i := range pieces + 1 {
			sin, cos := math.Sincos((float64(corner) + float64(i)/float64(pieces)) * math.Pi / 2)
			points = append(points, center.Add(radius*float32(cos), radius*float32(sin)))
		}
	}
	return points
}

// Line adds a line through the points, with round ends and joints.
func (s *Scene) Line(width float32, c color.NRGBA, points ...Point) {
	var contours [][]Point
	for i, point := range points {
		if i > 0 && point != points[i-1] {
			contours = append(contours, Stroke(points[i-1], point, width))
		}
		if width*s.Scale > 1.5 {
			contours = append(contours, s.Disc(point, width/2))
		}
	}
	s.Polygon(c, contours...)
}

// Stroke returns the contour of a straight line with square ends, clockwise.
func Stroke(from, to Point, width float32) []Point {
	share := width / 2 / max(from.Distance(to), 1e-6)
	dx, dy := (to.Y-from.Y)*share, (from.X-to.X)*share
	return []Point{from.Add(dx, dy), to.Add(dx, dy), to.Add(-dx, -dy), from.Add(-dx, -dy)}
}

// Cross adds an × that fills a rectangle.
func (s *Scene) Cross(r Rect, width float32, c color.NRGBA) {
	s.Line(width, c, r.At(0, 0), r.At(1, 1))
	s.Line(width, c, r.At(1, 0), r.At(0, 1))
}

// Tick adds a check mark that fills a rectangle.
func (s *Scene) Tick(r Rect, width float32, c color.NRGBA) {
	s.Line(width, c, r.At(0, 0.55), r.At(0.36, 0.9), r.At(1, 0.1))
}
