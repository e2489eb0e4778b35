package kit

import (
	"image"
	"image/color"
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"backtrack/engine/picture"
)

func TestASurfaceIsPaintedToItsEdgeAtEveryScale(t *testing.T) {
	app := test.NewTempApp(t)
	window := app.NewWindow("")
	ui := NewUI(app, window, func(func()) {})
	size := fyne.NewSize(1001.5, 40)
	mark := color.NRGBA{R: 255, A: 255}
	for tenths := 7; tenths <= 30; tenths++ {
		scale := float32(tenths) / 10
		window.Canvas().(test.WindowlessCanvas).SetScale(scale)
		surface := NewSurface(ui, size, func(s *picture.Scene) {
			s.Fill(picture.Rect{X: size.Width - 2, Y: size.Height - 2, W: 2, H: 2}, mark)
		})
		surface.Resize(size)
		// This is the size that Fyne's OpenGL painter asks for.
		want := image.Pt(int(math.Round(float64(size.Width*scale))), int(math.Round(float64(size.Height*scale))))
		painted := surface.pixels(want.X, want.Y)
		corner := color.NRGBAModel.Convert(painted.At(want.X-1, want.Y-1))
		if painted.Bounds().Size() != want || corner != mark || surface.Scene().Bounds != surface.Bounds() {
			t.Errorf("at %v: %v pixels, want %v; the corner is %v, the scene %v",
				scale, painted.Bounds().Size(), want, corner, surface.Scene().Bounds)
		}
	}
}
