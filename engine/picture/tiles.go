package picture

import (
	"image/color"
	"image/png"
	"io"
)

// In a vector file, a mosaic with over vectorTiles to a side is an image of about
// mosaicPixels: a million rectangles would stall a printer.
const (
	vectorTiles  = 64
	mosaicPixels = 2000
)

// Few reports whether a vector file should hold the tiles as rectangles, and not as an image.
func (t Tiles) Few() bool { return t.Side <= vectorTiles }

// Fill calls fill for the rectangles that make up the tiles in a box, from back to front.
func (t Tiles) Fill(box Rect, fill func(Rect, color.NRGBA)) {
	ground := t.Color(0, 0)
	fill(box, ground) // or the page would show through the seams
	for row := range t.Side {
		for col := range t.Side {
			if c := t.Color(row, col); c != ground {
				fill(box.Row(row, t.Side, 0).Column(col, t.Side, 0), c)
			}
		}
	}
}

// PNG writes the tiles as an image.
func (t Tiles) PNG(w io.Writer) error {
	scene := NewScene(float32(t.Side), float32(t.Side), float32(max(mosaicPixels/t.Side, 1)), nil)
	scene.Mosaic(scene.Bounds, t)
	return png.Encode(w, new(Painter).Paint(scene, nil))
}
