package picture

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

const (
	// phases is how many positions within a pixel a glyph can start at.
	phases = 4
	// maxGlyphPixels bounds the glyph cache; a glyph counts as its em square.
	maxGlyphPixels = 16 << 20
)

type glyphKey struct {
	face   Face
	phase  uint8
	pixels int32
	char   rune
}

func (p *Painter) paintText(canvas *image.RGBA, clip image.Rectangle, text *Shape, scale float32, ink image.Image) {
	face, size := text.Font.Face, text.Font.Size*scale
	x := text.Box.X * scale
	y := int(math.Round(float64(text.Box.Y * scale)))
	for _, char := range text.Text {
		pixel := math.Floor(float64(x))
		part := float64(x) - math.Floor(float64(x))
		mask := p.glyph(glyphKey{face, uint8(part * phases), int32(size + 0.5), char})
		origin := image.Pt(int(pixel), y)
		area := mask.Rect.Add(origin).Intersect(clip)
		draw.DrawMask(canvas, area, ink, image.Point{}, mask, area.Min.Sub(origin), draw.Over)
		x += face.load().advance(char) * size
	}
}

// glyph returns the coverage of a character whose origin is on the baseline.
func (p *Painter) glyph(key glyphKey) *image.Alpha {
	if mask, cached := p.glyphs[key]; cached {
		return mask
	}
	p.glyphPixels += int(key.pixels * key.pixels)
	if p.glyphs == nil || p.glyphPixels > maxGlyphPixels {
		p.glyphs, p.glyphPixels = map[glyphKey]*image.Alpha{}, 0
	}
	options := &opentype.FaceOptions{Size: float64(key.pixels), DPI: 72}
	face, _ := opentype.NewFace(key.face.load().font, options) // never fails
	area, coverage, from, _, _ := face.Glyph(fixed.Point26_6{X: fixed.Int26_6(key.phase) * 64 / phases}, key.char)
	mask := image.NewAlpha(area)
	if coverage != nil {
		draw.Draw(mask, area, coverage, from, draw.Src)
	}
	p.glyphs[key] = mask
	return mask
}
