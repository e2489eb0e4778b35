package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// A Painter turns scenes into pixels. It keeps glyphs and buffers between scenes,
// so reuse it, from one goroutine at a time. The zero value is ready.
type Painter struct {
	paths       vector.Rasterizer
	glyphs      map[glyphKey]*image.Alpha
	glyphPixels int
	mask        image.Alpha
	ink         color.NRGBA
}

// Pixels returns the bounds of the image that a scene fills.
func (s *Scene) Pixels() image.Rectangle { return s.pixels(s.Bounds) }

func (s *Scene) pixels(r Rect) image.Rectangle {
	round := func(v float32) int { return int(math.Round(float64(v * s.Scale))) }
	return image.Rectangle{Min: image.Pt(round(r.X), round(r.Y)), Max: image.Pt(round(r.Right()), round(r.Bottom()))}
}

// Paint draws the scene into canvas, if that is an image of the right size, or
// else into a new one, and returns the image.
func (p *Painter) Paint(scene *Scene, canvas *image.RGBA) *image.RGBA {
	if canvas == nil || canvas.Rect != scene.Pixels() {
		canvas = image.NewRGBA(scene.Pixels())
	} else {
		clear(canvas.Pix)
	}
	ink := image.NewUniform(&p.ink)
	scene.Finish()
	for i := range scene.Shapes {
		shape := &scene.Shapes[i]
		clip := scene.pixels(shape.Clip).Intersect(canvas.Rect)
		p.ink = shape.Color
		switch {
		case shape.Contours != nil:
			p.paintPath(canvas, clip, shape.Contours, scene.Scale, ink)
		case shape.Text != "":
			p.paintText(canvas, clip, shape, scene.Scale, ink)
		case shape.Tiles != nil:
			paintTiles(canvas, clip, scene.pixels(shape.Box), shape.Tiles)
		default:
			draw.Draw(canvas, scene.pixels(shape.Box).Intersect(clip), ink, image.Point{}, draw.Over)
		}
	}
	return canvas
}

func (p *Painter) paintPath(
	canvas *image.RGBA, clip image.Rectangle, contours [][]Point, scale float32, ink image.Image,
) {
	if len(contours) == 0 {
		return
	}
	low := Pt(math.MaxFloat32, math.MaxFloat32)
	high := Pt(-math.MaxFloat32, -math.MaxFloat32)
	for _, contour := range contours {
		for _, at := range contour {
			low = Pt(min(low.X, at.X), min(low.Y, at.Y))
			high = Pt(max(high.X, at.X), max(high.Y, at.Y))
		}
	}
	whole := image.Rect(int(low.X*scale)-1, int(low.Y*scale)-1, int(high.X*scale)+1, int(high.Y*scale)+1)
	area := whole.Intersect(clip)
	if area.Empty() {
		return
	}
	p.paths.Reset(area.Dx(), area.Dy())
	origin := Pt(float32(area.Min.X), float32(area.Min.Y))
	for _, contour := range contours {
		// The rasterizer's fixed-point numbers overflow far outside its area.
		if area != whole {
			size := Pt(float32(area.Dx()), float32(area.Dy()))
			contour = crop(contour, Rect{origin.X / scale, origin.Y / scale, size.X / scale, size.Y / scale})
		}
		for i, at := range contour {
			if i == 0 {
				p.paths.MoveTo(at.X*scale-origin.X, at.Y*scale-origin.Y)
			} else {
				p.paths.LineTo(at.X*scale-origin.X, at.Y*scale-origin.Y)
			}
		}
		p.paths.ClosePath()
	}
	// Going through a mask is faster than drawing directly: the rasterizer has
	// vector code for that, and blending then skips what the path does not cover.
	pixels := area.Dx() * area.Dy()
	p.mask = image.Alpha{Pix: slices.Grow(p.mask.Pix[:0], pixels)[:pixels], Stride: area.Dx(), Rect: p.paths.Bounds()}
	p.paths.DrawOp = draw.Src
	p.paths.Draw(&p.mask, p.mask.Rect, image.Opaque, image.Point{})
	draw.DrawMask(canvas, area, ink, image.Point{}, &p.mask, image.Point{}, draw.Over)
}

// crop returns the part of a contour that lies in a rectangle.
func crop(contour []Point, r Rect) []Point {
	for _, inside := range [...]func(Point) float32{
		func(p Point) float32 { return p.X - r.X }, func(p Point) float32 { return r.Right() - p.X },
		func(p Point) float32 { return p.Y - r.Y }, func(p Point) float32 { return r.Bottom() - p.Y },
	} {
		kept := make([]Point, 0, len(contour)+1)
		for i, from := range contour {
			to := contour[(i+1)%len(contour)]
			a, b := inside(from), inside(to)
			if a >= 0 {
				kept = append(kept, from)
			}
			if (a >= 0) != (b >= 0) {
				kept = append(kept, from.Towards(to, a/(a-b)))
			}
		}
		contour = kept
	}
	return contour
}

func paintTiles(canvas *image.RGBA, clip, box image.Rectangle, tiles *Tiles) {
	area := box.Intersect(clip)
	tile := func(pixel, pixels int) int { return (2*pixel + 1) * tiles.Side / (2 * pixels) }
	var above []uint8
	for y := area.Min.Y; y < area.Max.Y; y++ {
		line := canvas.Pix[canvas.PixOffset(area.Min.X, y):][:4*area.Dx()]
		row := tile(y-box.Min.Y, box.Dy())
		if above != nil && row == tile(y-1-box.Min.Y, box.Dy()) {
			copy(line, above)
			continue
		}
		var c color.NRGBA
		for x, last := 0, -1; x < area.Dx(); x++ {
			if col := tile(area.Min.X+x-box.Min.X, box.Dx()); col != last {
				c, last = tiles.Color(row, col), col
			}
			line[4*x] = c.R
			line[4*x+1] = c.G
			line[4*x+2] = c.B
			line[4*x+3] = c.A
		}
		above = line
	}
}
