package typeset

import (
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

// pieces is how many straight lines stand for one curve of a glyph.
const pieces = 8

type glyphKey struct {
	face *font.Face
	id   font.GID
}

// outline returns the contours of a glyph, with its curves made straight.
func (s *Setter) outline(key glyphKey) [][]Point {
	if contours, known := s.outlines[key]; known {
		return contours
	}
	var contours [][]Point
	size := float32(key.face.Upem())
	path, _ := segments(key.face, key.id)
	for _, segment := range path {
		var points []Point
		for _, at := range segment.ArgsSlice() {
			points = append(points, Point{at.X / size, -at.Y / size})
		}
		last := len(contours) - 1
		switch {
		case segment.Op == opentype.SegmentOpMoveTo || last < 0:
			contours = append(contours, points)
		case segment.Op == opentype.SegmentOpLineTo:
			contours[last] = append(contours[last], points...)
		default:
			contours[last] = appendCurve(contours[last], points)
		}
	}
	s.outlines[key] = contours
	return contours
}

// segments returns the path of a glyph, and whether it has one.
func segments(face *font.Face, id font.GID) ([]font.Segment, bool) {
	switch data := face.GlyphData(id).(type) {
	case font.GlyphOutline:
		return data.Segments, true
	case font.GlyphSVG:
		return data.Outline.Segments, true
	case font.GlyphBitmap:
		if data.Outline != nil {
			return data.Outline.Segments, true
		}
	}
	return nil, false
}

// appendCurve continues a contour along a Bézier curve, by de Casteljau's algorithm.
func appendCurve(contour, controls []Point) []Point {
	start := contour[len(contour)-1]
	for piece := range pieces {
		t := float32(piece+1) / pieces
		points := append([]Point{start}, controls...)
		for n := len(controls); n > 0; n-- {
			for i := range n {
				from, to := points[i], points[i+1]
				points[i] = Point{from.X + t*(to.X-from.X), from.Y + t*(to.Y-from.Y)}
			}
		}
		contour = append(contour, points[0])
	}
	return contour
}
