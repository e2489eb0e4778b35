package export

import (
	"image/png"
	"io"

	"backtrack/engine/picture"
	"backtrack/engine/picture/pdf"
	"backtrack/engine/picture/svg"
	"backtrack/engine/search"
)

// A Format is a kind of image file, named by its extension.
type Format string

// The formats.
const (
	PNG Format = ".png"
	SVG Format = ".svg"
	PDF Format = ".pdf"
)

// scale returns the dots to a unit of a scene of some size.
func (f Format) scale(size picture.Point) float32 {
	const mostPixels = 16e6
	switch {
	case f == PDF:
		return printScale
	case f == PNG && size.X*size.Y*imageScale*imageScale > mostPixels:
		return 1
	}
	return imageScale
}

// write writes a scene. A PDF is one page of the scene's own size.
func (f Format) write(w io.Writer, title string, scene *picture.Scene) error {
	switch f {
	case SVG:
		return svg.Write(w, title, scene)
	case PDF:
		file := pdf.New(title)
		file.Add(scene.Finish())
		return file.Write(w)
	}
	return png.Encode(w, new(picture.Painter).Paint(scene, nil))
}

// A Figure is what an inspector shows, under a title.
type Figure struct {
	Title string
	Note  string       // a line on what it shows
	End   search.State // the step that it shows, if it is of one search

	size picture.Point // of the drawing
	draw func(*picture.Scene, picture.Rect)
}

// figureHead is the height of a figure's title and note.
const figureHead = 56

// slideRoom returns the size of a drawing whose figure is as large as a slide.
func slideRoom() picture.Point {
	return picture.Pt(slideWidth-2*margin, slideHeight-2*margin-figureHead)
}

// Write writes the figure in a format.
func (f Figure) Write(w io.Writer, format Format, palette *picture.Palette) error {
	size := f.size.Add(2*margin, 2*margin+figureHead)
	s := picture.NewScene(size.X, size.Y, format.scale(size), palette)
	s.Fill(s.Bounds, palette.Card)
	head, body := s.Bounds.Inset(margin, margin).CutTop(figureHead)
	title, note := head.CutTop(20)
	drawTitle(s, f.Title, title, 24)
	pen := picture.Pen{Size: 14, Color: palette.Muted}
	s.Text(f.Note, note.At(0, 0.42), pen.Fitting(f.Note, note.W))
	f.draw(s, body)
	return format.write(w, f.Title, s)
}
