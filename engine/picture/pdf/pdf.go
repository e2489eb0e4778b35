// Package pdf writes scenes as the pages of a PDF: shapes stay vectors, and text
// stays text in the bundled fonts. Shaped text is outlines, marked with the text
// that they stand for. One unit of a scene is one point.
package pdf

import (
	"bytes"
	"fmt"
	"image/color"
	"io"
	"strconv"
	"strings"
	"unicode"

	"codeberg.org/go-pdf/fpdf"
	utf16 "golang.org/x/text/encoding/unicode"

	"backtrack/engine/picture"
)

// A Document is a PDF being put together.
type Document struct {
	pdf    *fpdf.Fpdf
	images int

	// What is in force on the page. The zero values are never drawn with.
	color color.NRGBA
	font  picture.Font
}

// New returns a document with no pages.
func New(title string) *Document {
	d := &Document{pdf: fpdf.New("P", "pt", "", "")}
	d.pdf.SetTitle(textString(title), false)
	d.pdf.SetCreator("Backtrack", false)
	return d
}

// textString encodes text that is read and not drawn.
func textString(text string) string {
	encoder := utf16.UTF16(utf16.BigEndian, utf16.UseBOM).NewEncoder()
	encoded, _ := encoder.String(text) // it replaces what it cannot encode
	return encoded
}

// Add adds a page of the scene's size.
func (d *Document) Add(scene *picture.Scene) {
	d.pdf.AddPageFormat("P", fpdf.SizeType{Wd: float64(scene.Bounds.W), Ht: float64(scene.Bounds.H)})
	for shapes := scene.Shapes; len(shapes) > 0; {
		clip := shapes[0].Clip
		d.pdf.ClipRect(float64(clip.X), float64(clip.Y), float64(clip.W), float64(clip.H), false)
		d.color, d.font = color.NRGBA{}, picture.Font{} // the end of a clip forgets them
		for ; len(shapes) > 0 && shapes[0].Clip == clip; shapes = shapes[1:] {
			d.draw(&shapes[0])
		}
		d.pdf.ClipEnd()
	}
}

// Write finishes the document.
func (d *Document) Write(w io.Writer) error { return d.pdf.Output(w) }

func (d *Document) draw(shape *picture.Shape) {
	switch {
	case shape.Tiles != nil:
		d.drawTiles(shape.Box, *shape.Tiles)
	case shape.Color.A == 0:
	case shape.Text != "" && shape.Contours != nil:
		d.drawShaped(shape)
	case shape.Text != "":
		d.drawText(shape)
	case shape.Contours != nil:
		d.drawPath(shape)
	default:
		d.fill(shape.Box, shape.Color)
	}
}

func (d *Document) use(c color.NRGBA) {
	if c.A != d.color.A {
		d.pdf.SetAlpha(float64(c.A)/255, "Normal")
	}
	if c != d.color {
		d.pdf.SetFillColor(int(c.R), int(c.G), int(c.B))
		d.pdf.SetTextColor(int(c.R), int(c.G), int(c.B))
	}
	d.color = c
}

func (d *Document) fill(r picture.Rect, c color.NRGBA) {
	d.use(c)
	d.pdf.Rect(float64(r.X), float64(r.Y), float64(r.W), float64(r.H), "F")
}

func (d *Document) drawPath(path *picture.Shape) {
	d.use(path.Color)
	for _, contour := range path.Contours {
		to := d.pdf.MoveTo
		for _, at := range contour {
			to(float64(at.X), float64(at.Y))
			to = d.pdf.LineTo
		}
	}
	d.pdf.DrawPath("F") // closes the contours, and fills by the non-zero rule
}

// drawShaped draws outlines, and under them a row of invisible letters that a
// reader selects, copies and finds as the text.
func (d *Document) drawShaped(text *picture.Shape) {
	const filled, invisible = 0, 3
	if len(text.Contours) == 0 {
		return
	}
	d.drawPath(text)
	letter := picture.Pen{Face: text.Font.Face, Size: text.Font.Size}.Width("i")
	standIn := *text
	standIn.Text = strings.Repeat("i", max(1, int(text.Box.W/letter)))
	d.pdf.RawWriteStr(fmt.Sprintf("/Span <</ActualText <%X>>> BDC", textString(text.Text)))
	d.pdf.SetTextRenderingMode(invisible)
	d.drawText(&standIn)
	d.pdf.SetTextRenderingMode(filled)
	d.pdf.RawWriteStr("EMC")
}

func (d *Document) drawText(text *picture.Shape) {
	d.use(text.Color)
	if text.Font != d.font {
		family := "face" + strconv.Itoa(int(text.Font.Face))
		if d.pdf.GetFontDesc(family, "") == (fpdf.FontDescType{}) {
			// fpdf writes into the file as it takes a subset of it.
			d.pdf.AddUTF8FontFromBytes(family, "", bytes.Clone(text.Font.Face.TTF()))
		}
		d.pdf.SetFont(family, "", float64(text.Font.Size))
		d.font = text.Font
	}
	// fpdf panics at broken UTF-8 and past 16 bits, where the fonts have nothing.
	d.pdf.Text(float64(text.Box.X), float64(text.Box.Y), strings.Map(func(r rune) rune {
		return min(r, unicode.ReplacementChar)
	}, text.Text))
}

func (d *Document) drawTiles(box picture.Rect, tiles picture.Tiles) {
	if tiles.Few() {
		tiles.Fill(box, d.fill)
		return
	}
	var file bytes.Buffer
	d.pdf.SetError(tiles.PNG(&file))
	d.images++
	name := strconv.Itoa(d.images)
	options := fpdf.ImageOptions{ImageType: "png", AllowNegativePosition: true}
	d.use(tiles.Color(0, 0)) // opaque
	d.pdf.RegisterImageOptionsReader(name, options, &file)
	d.pdf.ImageOptions(name, float64(box.X), float64(box.Y), float64(box.W), float64(box.H), false, options, 0, "")
}
