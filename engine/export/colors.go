package export

import (
	"encoding/binary"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
)

// gifColors is the size of a GIF's colour table, a power of two.
const gifColors = 256

// A pixel is the four bytes of one in an [image.RGBA].
type pixel uint32

func pixelAt(img *image.RGBA, i int) pixel { return pixel(binary.LittleEndian.Uint32(img.Pix[4*i:])) }

func (p pixel) color() color.RGBA {
	return color.RGBA{R: uint8(p), G: uint8(p >> 8), B: uint8(p >> 16), A: 255}
}

// distance returns the square of how far apart two colours are.
func (p pixel) distance(q pixel) float64 {
	a, b := p.color(), q.color()
	red := int(a.R) - int(b.R)
	green := int(a.G) - int(b.G)
	blue := int(a.B) - int(b.B)
	return float64(red*red + green*green + blue*blue)
}

// A histogram counts the pixels of each colour.
type histogram map[pixel]int

func (h histogram) add(img *image.RGBA) {
	for i, pixels := 0, len(img.Pix)/4; i < pixels; {
		first, c := i, pixelAt(img, i)
		for i < pixels && pixelAt(img, i) == c {
			i++
		}
		h[c] += i - first
	}
}

// A colorTable maps colours to the nearest of a few, without dithering, which
// would speckle text. Its index 0 is transparent.
type colorTable struct {
	palette color.Palette
	known   map[pixel]uint8

	last      pixel // most pixels are like the one before
	lastIndex uint8
}

// newColorTable takes, again and again, the colour that is worst served so far,
// by its distance and its number of pixels. So flat fills come out exact, and the
// rest of the table goes to the edges of letters.
func newColorTable(counts histogram) *colorTable {
	t := &colorTable{palette: color.Palette{color.RGBA{}}, known: map[pixel]uint8{}}
	colors := slices.Sorted(maps.Keys(counts))
	weights := make([]float64, len(colors))
	misses := make([]float64, len(colors))
	for i, c := range colors {
		weights[i] = float64(counts[c])
		misses[i] = weights[i] * 3 * math.MaxUint16
	}
	for len(t.palette) < gifColors {
		taken := colors[slices.Index(misses, slices.Max(misses))]
		t.palette = append(t.palette, taken.color())
		for i, c := range colors {
			misses[i] = min(misses[i], weights[i]*c.distance(taken))
		}
	}
	return t
}

func (t *colorTable) index(c pixel) uint8 {
	if c == t.last {
		return t.lastIndex
	}
	index, known := t.known[c]
	if !known {
		index = uint8(1 + t.palette[1:].Index(c.color()))
		t.known[c] = index
	}
	t.last, t.lastIndex = c, index
	return index
}
