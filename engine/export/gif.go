package export

import (
	"bytes"
	"image"
	"image/gif"
	"io"

	"backtrack/engine/picture"
)

// gifBatch is how many frames are held at once.
const gifBatch = 8

// A gifEncoder writes scenes of one size as a GIF, each as what changed since the
// one before. Package gif wants all frames at once, so it is given a few at a
// time, and their blocks are joined under the first header.
type gifEncoder struct {
	w            io.Writer
	colors       *colorTable
	painter      picture.Painter
	shown, spare *image.RGBA
	batch        gif.GIF
	begun        bool
}

// newGIFEncoder returns an encoder whose colours suit the samples.
func newGIFEncoder(w io.Writer, samples []*picture.Scene) *gifEncoder {
	e, counts := &gifEncoder{w: w}, histogram{}
	for _, scene := range samples {
		e.spare = e.painter.Paint(scene, e.spare)
		counts.add(e.spare)
	}
	e.colors, e.shown = newColorTable(counts), image.NewRGBA(e.spare.Rect)
	e.batch.Config = image.Config{ColorModel: e.colors.palette, Width: e.shown.Rect.Dx(), Height: e.shown.Rect.Dy()}
	return e
}

// add adds an opaque scene, to be shown for some hundredths of a second.
func (e *gifEncoder) add(scene *picture.Scene, delay int) error {
	before := e.shown
	e.shown, e.spare = e.painter.Paint(scene, e.spare), before
	e.batch.Image = append(e.batch.Image, e.difference(before, e.shown))
	e.batch.Delay = append(e.batch.Delay, delay)
	e.batch.Disposal = append(e.batch.Disposal, gif.DisposalNone)
	if len(e.batch.Image) < gifBatch {
		return nil
	}
	return e.flush()
}

// difference returns the pixels that changed, among transparent ones.
func (e *gifEncoder) difference(before, after *image.RGBA) *image.Paletted {
	const run = 32 // pixels compared at once
	frame := image.NewPaletted(after.Rect, e.colors.palette)
	changed := image.Rectangle{}
	for y := range after.Rect.Dy() {
		for x := 0; x < frame.Stride; x += run {
			from := y*frame.Stride + x
			to := y*frame.Stride + min(x+run, frame.Stride)
			if bytes.Equal(before.Pix[4*from:4*to], after.Pix[4*from:4*to]) {
				continue
			}
			changed = changed.Union(image.Rect(x, y, x+to-from, y+1))
			for i := from; i < to; i++ {
				if c := pixelAt(after, i); c != pixelAt(before, i) {
					frame.Pix[i] = e.colors.index(c)
				}
			}
		}
	}
	if changed.Empty() {
		changed = image.Rect(0, 0, 1, 1)
	}
	return frame.SubImage(changed).(*image.Paletted)
}

func (e *gifEncoder) flush() error {
	if len(e.batch.Image) == 0 {
		return nil
	}
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, &e.batch); err != nil {
		return err
	}
	blocks := file.Bytes()[:file.Len()-1] // without the trailer
	if e.begun {
		const header = 6 + 7 + 3*gifColors // signature, screen descriptor, colour table
		blocks = blocks[header:]
	}
	const noLoopBlock = -1
	e.begun, e.batch = true, gif.GIF{Config: e.batch.Config, LoopCount: noLoopBlock}
	_, err := e.w.Write(blocks)
	return err
}

func (e *gifEncoder) finish() error {
	if err := e.flush(); err != nil {
		return err
	}
	_, err := io.WriteString(e.w, ";") // the trailer
	return err
}
