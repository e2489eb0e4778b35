// Package svg writes a scene as an SVG file: shapes stay vectors, and text stays
// text. Shaped text is outlines, over invisible text that a reader can find and
// copy. One unit of a scene is one pixel.
package svg

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"image/color"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"backtrack/engine/picture"
)

// Write writes a scene under a title.
func Write(w io.Writer, title string, scene *picture.Scene) error {
	var d document
	width, height := number(scene.Bounds.W), number(scene.Bounds.H)
	d.printf(`%s<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`, xml.Header)
	d.printf(` width="%s" height="%s" viewBox="0 0 %[1]s %[2]s"`, width, height)
	d.printf(` font-family="Roboto, Arial, Helvetica, sans-serif" xml:space="preserve">` + "\n")
	d.printf("<title>%s</title>\n", escaped(title))
	for id, shapes := 0, scene.Finish().Shapes; len(shapes) > 0; id++ {
		clip := shapes[0].Clip
		d.printf(`<clipPath id="clip%d"><rect %s/></clipPath>`+"\n", id, place(clip))
		d.printf(`<g clip-path="url(#clip%d)">`+"\n", id)
		for ; len(shapes) > 0 && shapes[0].Clip == clip; shapes = shapes[1:] {
			if err := d.draw(&shapes[0]); err != nil {
				return err
			}
		}
		d.printf("</g>\n")
	}
	d.printf("</svg>\n")
	_, err := d.text.WriteTo(w)
	return err
}

type document struct{ text bytes.Buffer }

func (d *document) printf(format string, values ...any) { fmt.Fprintf(&d.text, format, values...) }

func (d *document) draw(shape *picture.Shape) error {
	switch {
	case shape.Tiles != nil:
		return d.drawTiles(shape.Box, *shape.Tiles)
	case shape.Color.A == 0:
	case shape.Text != "" && shape.Contours != nil:
		d.drawText(shape, color.NRGBA{})
		d.drawPath(shape)
	case shape.Text != "":
		d.drawText(shape, shape.Color)
	case shape.Contours != nil:
		d.drawPath(shape)
	default:
		d.fill(shape.Box, shape.Color)
	}
	return nil
}

func (d *document) fill(r picture.Rect, c color.NRGBA) {
	if r.W > 0 && r.H > 0 {
		d.printf("<rect %s %s/>\n", place(r), paint(c))
	}
}

func (d *document) drawPath(path *picture.Shape) {
	d.printf(`<path %s d="`, paint(path.Color))
	for _, contour := range path.Contours {
		command := "M"
		for _, at := range contour {
			d.printf("%s%s,%s", command, number(at.X), number(at.Y))
			command = " " // further points of a move are lines
		}
	}
	d.printf("\"/>\n") // a fill closes the contours, by the non-zero rule
}

// drawText holds text to its width, and a short label to its middle, because the
// reader's computer may set it in another font.
func (d *document) drawText(text *picture.Shape, c color.NRGBA) {
	const shortLabel = 3
	box := text.Box
	style := [...]string{
		picture.Bold: ` font-weight="bold"`,
		picture.Mono: ` font-family="'DejaVu Sans Mono', Menlo, monospace"`,
	}[text.Font.Face]
	if utf8.RuneCountInString(text.Text) <= shortLabel {
		box.X += box.W / 2
		style += ` text-anchor="middle"`
	} else {
		style += ` textLength="` + number(box.W) + `" lengthAdjust="spacingAndGlyphs"`
	}
	d.printf(`<text x="%s" y="%s" font-size="%s"%s %s>%s</text>`+"\n",
		number(box.X), number(box.Y), number(text.Font.Size), style, paint(c), escaped(text.Text))
}

func (d *document) drawTiles(box picture.Rect, tiles picture.Tiles) error {
	if tiles.Few() {
		tiles.Fill(box, d.fill)
		return nil
	}
	var file bytes.Buffer
	if err := tiles.PNG(&file); err != nil {
		return err
	}
	d.printf(`<image %s preserveAspectRatio="none" xlink:href="data:image/png;base64,%s"/>`+"\n",
		place(box), base64.StdEncoding.EncodeToString(file.Bytes()))
	return nil
}

// escaped returns any text as XML, with U+FFFD for what XML cannot hold.
func escaped(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a builder cannot fail
	return out.String()
}

func number(v float32) string {
	return strconv.FormatFloat(math.Round(float64(v)*100)/100, 'f', -1, 64)
}

func place(r picture.Rect) string {
	return fmt.Sprintf(`x="%s" y="%s" width="%s" height="%s"`, number(r.X), number(r.Y), number(r.W), number(r.H))
}

func paint(c color.NRGBA) string {
	fill := fmt.Sprintf(`fill="#%02x%02x%02x"`, c.R, c.G, c.B)
	if c.A < math.MaxUint8 {
		fill += ` fill-opacity="` + number(float32(c.A)/math.MaxUint8) + `"`
	}
	return fill
}
