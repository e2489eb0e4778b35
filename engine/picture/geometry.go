package picture

import "math"

// A Point is a position in scene units, from the top left.
type Point struct{ X, Y float32 }

// Pt returns the point (x, y).
func Pt(x, y float32) Point { return Point{x, y} }

// Add returns the point moved by (dx, dy).
func (p Point) Add(dx, dy float32) Point { return Point{p.X + dx, p.Y + dy} }

// Towards returns the point that lies a share of the way to q.
func (p Point) Towards(q Point, share float32) Point {
	return p.Add((q.X-p.X)*share, (q.Y-p.Y)*share)
}

// Distance returns how far it is to q.
func (p Point) Distance(q Point) float32 {
	return float32(math.Hypot(float64(q.X-p.X), float64(q.Y-p.Y)))
}

// A Rect is a rectangle: its top left corner, its width and its height.
type Rect struct{ X, Y, W, H float32 }

// Around returns the square with a centre and a side.
func Around(center Point, side float32) Rect {
	return Rect{center.X - side/2, center.Y - side/2, side, side}
}

// Right returns the x of the right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// At returns the point at shares of the width and the height.
func (r Rect) At(across, down float32) Point { return Point{r.X + r.W*across, r.Y + r.H*down} }

// Center returns the middle of the rectangle.
func (r Rect) Center() Point { return r.At(0.5, 0.5) }

// Contains reports whether the point is inside.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Inset returns the rectangle with a margin taken off every side.
func (r Rect) Inset(dx, dy float32) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Square returns the largest square in the middle of the rectangle.
func (r Rect) Square() Rect { return Around(r.Center(), min(r.W, r.H)) }

// CutTop splits off a strip of the given height.
func (r Rect) CutTop(h float32) (strip, rest Rect) {
	return Rect{r.X, r.Y, r.W, h}, Rect{r.X, r.Y + h, r.W, r.H - h}
}

// CutLeft splits off a strip of the given width.
func (r Rect) CutLeft(w float32) (strip, rest Rect) {
	return Rect{r.X, r.Y, w, r.H}, Rect{r.X + w, r.Y, r.W - w, r.H}
}

// Column returns the i-th of count equal columns with gaps between them.
func (r Rect) Column(i, count int, gap float32) Rect {
	pitch := (r.W + gap) / float32(count)
	return Rect{r.X + pitch*float32(i), r.Y, pitch - gap, r.H}
}

// Row returns the i-th of count equal rows with gaps between them.
func (r Rect) Row(i, count int, gap float32) Rect {
	pitch := (r.H + gap) / float32(count)
	return Rect{r.X, r.Y + pitch*float32(i), r.W, pitch - gap}
}

// Intersect returns the part that two rectangles share, which may be empty.
func (r Rect) Intersect(q Rect) Rect {
	x, y := max(r.X, q.X), max(r.Y, q.Y)
	return Rect{x, y, max(0, min(r.Right(), q.Right())-x), max(0, min(r.Bottom(), q.Bottom())-y)}
}
