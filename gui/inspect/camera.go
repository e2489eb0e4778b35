package inspect

import (
	"math"

	"backtrack/engine/chart"
	"backtrack/engine/picture"
	"backtrack/engine/replay/tree"
)

const (
	// A tree is shrunk to fit while that leaves it at least smallestZoom, and is
	// otherwise seen in part.
	smallestZoom, largestZoom = chart.ReadableScale, 3
	// At fitZoom all of any tree is in view.
	fitZoom = math.SmallestNonzeroFloat32
)

// A camera says where a tree lies in a window. It zooms out along each axis only
// until the tree fits it, so that a long or a wide tree still fills the window.
type camera struct {
	window picture.Rect
	size   picture.Point // of the tree, at zoom 1
	origin picture.Point // where the tree's top left corner is
	zoom   float32       // 0 until one is chosen
	usual  float32       // the zoom until then, of a tree that is seen in part
	whole  bool          // the tree is shrunk to fit, however far
	spread float32       // the most that a small tree is enlarged
}

func (c camera) fit() picture.Point {
	return picture.Pt(min(c.window.W/max(c.size.X, 1), c.spread), min(c.window.H/max(c.size.Y, 1), c.spread))
}

func (c camera) scale() picture.Point {
	fit, zoom := c.fit(), c.zoom
	if zoom == 0 && !c.whole && min(fit.X, fit.Y) < smallestZoom {
		zoom = c.usual
	}
	return picture.Pt(max(zoom, fit.X), max(zoom, fit.Y))
}

// showsAll reports whether the whole tree fits the window.
func (c camera) showsAll() bool { return c.scale() == c.fit() }

// under returns the point of the tree that is at a point of the window.
func (c camera) under(at picture.Point) picture.Point {
	scale := c.scale()
	return picture.Pt((at.X-c.origin.X)/scale.X, (at.Y-c.origin.Y)/scale.Y)
}

// at returns where a point of the tree is.
func (c camera) at(p picture.Point) picture.Point {
	scale := c.scale()
	return c.origin.Add(p.X*scale.X, p.Y*scale.Y)
}

// pin moves the camera so that a point of the tree is at a point of the window.
func (c *camera) pin(p, to picture.Point) {
	from := c.at(p)
	c.pan(to.X-from.X, to.Y-from.Y)
}

// pan moves the tree, but no side of it past the middle of the window, and no gap
// above or below it. A tree that fits is centred across and at the top.
func (c *camera) pan(across, down float32) {
	size := picture.Pt(c.size.X*c.scale().X, c.size.Y*c.scale().Y)
	middle := c.window.Center().X
	c.origin.X = min(max(c.origin.X+across, middle-size.X), middle)
	c.origin.Y = min(max(c.origin.Y+down, c.window.Bottom()-size.Y), c.window.Y)
	if c.showsAll() {
		c.origin.X = middle - size.X/2
	}
}

// zoomBy comes closer by a factor, keeping the same place under a point.
func (c *camera) zoomBy(factor float32, at picture.Point) {
	scale := c.scale()
	fit := c.fit()
	under := c.under(at)
	c.zoom = min(max(min(scale.X, scale.Y)*factor, min(fit.X, fit.Y)), largestZoom)
	c.pin(under, at)
}

// keep moves as little as brings a point of the tree between two points of the window.
func (c *camera) keep(p, low, high picture.Point) {
	at := c.at(p)
	c.pin(p, picture.Pt(min(max(at.X, low.X), high.X), min(max(at.Y, low.Y), high.Y)))
}

// hasRow reports whether a node's row is in the window.
func (c camera) hasRow(n *tree.Node) bool {
	y := c.at(chart.Place(n)).Y
	return y >= c.window.Y && y <= c.window.Bottom()
}

func (c camera) nodeScale() float32 { return chart.NodeScale(c.scale()) }
