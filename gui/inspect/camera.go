package inspect

import "backtrack/engine/picture"

const (
	// A tree is shrunk to fit while that leaves it at least smallestZoom, and is
	// otherwise seen in part, at usualZoom.
	smallestZoom, usualZoom = 0.78, 1
	largestZoom             = 3
)

// A camera says where a tree lies in a window. It zooms out along each axis only
// until the tree fits it, so that a long or a wide tree still fills the window.
type camera struct {
	window picture.Rect
	size   picture.Point // of the tree, at zoom 1
	origin picture.Point // where the tree's top left corner is
	zoom   float32       // 0 until one is chosen
	spread float32       // the most that a small tree is enlarged
}

func (c camera) fit() picture.Point {
	return picture.Pt(min(c.window.W/max(c.size.X, 1), c.spread), min(c.window.H/max(c.size.Y, 1), c.spread))
}

func (c camera) scale() picture.Point {
	fit, zoom := c.fit(), c.zoom
	if zoom == 0 && min(fit.X, fit.Y) < smallestZoom {
		zoom = usualZoom
	}
	return picture.Pt(max(zoom, fit.X), max(zoom, fit.Y))
}

// nodeScale returns the scale of things that must keep their shape.
func (c camera) nodeScale() float32 { return min(c.scale().X, c.scale().Y) }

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

// pan moves the tree, but not off the window. A tree that fits is centred across
// and at the top.
func (c *camera) pan(across, down float32) {
	spare := picture.Pt(c.window.W-c.size.X*c.scale().X, c.window.H-c.size.Y*c.scale().Y)
	hold := func(offset, spare, resting, slack float32) float32 {
		if spare > -1 {
			return resting
		}
		return min(max(offset, spare-slack), slack)
	}
	c.origin.X = c.window.X + hold(c.origin.X+across-c.window.X, spare.X, spare.X/2, min(-spare.X, c.window.W/3))
	c.origin.Y = c.window.Y + hold(c.origin.Y+down-c.window.Y, spare.Y, 0, 0)
}

// zoomBy comes closer by a factor, keeping the same place under a point.
func (c *camera) zoomBy(factor float32, at picture.Point) {
	scale, fit := c.scale(), c.fit()
	under := picture.Pt((at.X-c.origin.X)/scale.X, (at.Y-c.origin.Y)/scale.Y)
	c.zoom = min(max(c.nodeScale()*factor, min(fit.X, fit.Y)), largestZoom)
	c.pin(under, at)
}

// show moves as little as brings a point of the tree well into view, with more room
// above it and to its left, where the search has been.
func (c *camera) show(p picture.Point) {
	at, low, high := c.at(p), c.window.At(0.4, 0.4), c.window.At(0.8, 0.72)
	c.pin(p, picture.Pt(min(max(at.X, low.X), high.X), min(max(at.Y, low.Y), high.Y)))
}
