package enginetest

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

// Processors round differently: arm64 fuses a multiplication and an addition. That
// can change a shade a little, or move an edge by a pixel, but nothing more.
const (
	shadeTolerance = 3     // of 255, in each channel
	movedTolerance = 0.015 // the share of pixels that may lie on a moved edge
)

// MatchImage fails the test unless the image looks like the PNG file at path. It
// then leaves the image in the test's artifact folder, which -artifacts keeps.
func MatchImage(tb testing.TB, got *image.RGBA, path string) {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		tb.Fatal(err)
	}
	want := image.NewRGBA(decoded.Bounds())
	draw.Draw(want, want.Rect, decoded, image.Point{}, draw.Src)
	if err := compareImages(got, want); err != nil {
		WriteImage(tb, got, filepath.Join(tb.ArtifactDir(), filepath.Base(path)))
		tb.Errorf("unlike %s: %v; -artifacts keeps what was drawn, and -update accepts it", path, err)
	}
}

// WriteImage saves an image as a PNG file.
func WriteImage(tb testing.TB, img image.Image, path string) {
	tb.Helper()
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := errors.Join(encoder.Encode(&data, img), os.WriteFile(path, data.Bytes(), 0o644)); err != nil {
		tb.Fatal(err)
	}
}

func compareImages(got, want *image.RGBA) error {
	if got.Rect != want.Rect {
		return fmt.Errorf("the bounds are %v, not %v", got.Rect, want.Rect)
	}
	moved := 0
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			pixel := image.Rect(x, y, x+1, y+1)
			if blends(got, x, y, want, pixel) {
				continue
			}
			moved++
			if around := pixel.Inset(-1); !blends(got, x, y, want, around) || !blends(want, x, y, got, around) {
				return fmt.Errorf("pixel %d,%d is %v, not %v", x, y, got.At(x, y), want.At(x, y))
			}
		}
	}
	if float64(moved) > movedTolerance*float64(got.Rect.Dx()*got.Rect.Dy()) {
		return fmt.Errorf("%d pixels have moved", moved)
	}
	return nil
}

// blends reports whether a pixel of a could be a blend of the pixels in an area of b.
func blends(a *image.RGBA, x, y int, b *image.RGBA, area image.Rectangle) bool {
	area = area.Intersect(b.Rect)
	for channel, value := range a.Pix[a.PixOffset(x, y):][:4] {
		low, high := 255, 0
		for row := area.Min.Y; row < area.Max.Y; row++ {
			for col := area.Min.X; col < area.Max.X; col++ {
				other := int(b.Pix[b.PixOffset(col, row)+channel])
				low = min(low, other)
				high = max(high, other)
			}
		}
		if int(value) < low-shadeTolerance || int(value) > high+shadeTolerance {
			return false
		}
	}
	return true
}
