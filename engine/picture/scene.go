// Package picture describes a drawing as a list of shapes and paints it. The
// window and every export draw through it, so they cannot differ.
package picture

import (
	"image/color"
	"math"
	"slices"
)

// A Scene is a drawing, built by adding shapes from back to front. Once built it
// may be painted from any goroutine.
type Scene struct {
	Bounds  Rect
	Scale   float32 // device pixels to a unit, for keeping edges sharp
	Palette *Palette
	Shapes  []Shape

	clip     Rect
	deferred []func()
}

// A Shape is one filled thing. It is text if it has Text, a path if it has
// Contours, a mosaic if it has Tiles, and otherwise the rectangle Box. Text that
// had to be shaped has both Text and Contours, and is drawn as a path.
type Shape struct {
	Color color.NRGBA
	Clip  Rect
	Box   Rect // for text: where its baseline starts, and its width

	Text     string
	Font     Font
	Contours [][]Point // closed; filled by the non-zero rule
	Tiles    *Tiles
}

// Tiles divide a box into squares whose colours are asked for while painting,
// on the painter's goroutine.
type Tiles struct {
	Side  int // tiles across, and down
	Color func(row, col int) color.NRGBA
}

// NewScene returns an empty, transparent scene.
func NewScene(width, height, scale float32, palette *Palette) *Scene {
	bounds := Rect{W: width, H: height}
	return &Scene{Bounds: bounds, Scale: scale, Palette: palette, clip: bounds}
}

func (s *Scene) add(shape Shape) {
	shape.Clip = s.clip
	s.Shapes = append(s.Shapes, shape)
}

// Defer leaves drawing that may be slow for whoever paints the scene, who may be
// on another goroutine. It goes in front of all the rest, and must use only data
// that does not change.
func (s *Scene) Defer(draw func()) { s.deferred = append(s.deferred, draw) }

// Finish does the deferred drawing and returns the scene.
func (s *Scene) Finish() *Scene {
	for _, draw := range s.deferred {
		draw()
	}
	s.deferred = nil
	return s
}

// Within keeps whatever draw adds inside a rectangle.
func (s *Scene) Within(clip Rect, draw func()) {
	outer := s.clip
	s.clip = outer.Intersect(clip)
	draw()
	s.clip = outer
}

// Snap rounds a coordinate to a whole number of device pixels.
func (s *Scene) Snap(v float32) float32 { return float32(math.Round(float64(v*s.Scale))) / s.Scale }

// Thickness rounds a line's width to whole device pixels, at least one.
func (s *Scene) Thickness(width float32) float32 { return max(s.Snap(width), 1/s.Scale) }

// Aligned moves a rectangle's edges to the nearest device pixels.
func (s *Scene) Aligned(r Rect) Rect {
	x, y := s.Snap(r.X), s.Snap(r.Y)
	return Rect{x, y, s.Snap(r.Right()) - x, s.Snap(r.Bottom()) - y}
}

// Fill adds a rectangle with sharp edges.
func (s *Scene) Fill(r Rect, c color.NRGBA) { s.add(Shape{Box: s.Aligned(r), Color: c}) }

// Mosaic adds a square of opaque tiles. Only those in view cost anything.
func (s *Scene) Mosaic(r Rect, tiles Tiles) { s.add(Shape{Box: r, Tiles: &tiles}) }

// Polygon adds a filled path.
func (s *Scene) Polygon(c color.NRGBA, contours ...[]Point) {
	if len(contours) > 0 {
		s.add(Shape{Contours: contours, Color: c})
	}
}

// Texts returns the scene's texts in the order they were added.
func (s *Scene) Texts() []string {
	var texts []string
	for _, shape := range s.Shapes {
		if shape.Text != "" {
			texts = append(texts, shape.Text)
		}
	}
	return texts
}

// Equal reports whether two finished scenes are sure to paint the same.
func (s *Scene) Equal(t *Scene) bool {
	return s.Bounds == t.Bounds && s.Scale == t.Scale && slices.EqualFunc(s.Shapes, t.Shapes, func(a, b Shape) bool {
		return a.Color == b.Color && a.Clip == b.Clip && a.Box == b.Box && a.Text == b.Text && a.Font == b.Font &&
			a.Tiles == b.Tiles && slices.EqualFunc(a.Contours, b.Contours, slices.Equal)
	})
}
