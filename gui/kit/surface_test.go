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

func TestADiscardedFrameIsNeverShownAgain(t *testing.T) {
	app := test.NewTempApp(t)
	posted := make(chan func(), 2)
	ui := NewUI(app, app.NewWindow(""), func(do func()) { posted <- do })
	shade := color.NRGBA{R: 255, A: 255}
	surface := NewSurface(ui, fyne.Size{}, func(s *picture.Scene) { s.Fill(s.Bounds, shade) })
	surface.Resize(fyne.NewSquareSize(8))
	surface.pixels(8, 8)

	shade = color.NRGBA{G: 255, A: 255}
	surface.Refresh()
	(<-posted)() // starts painting the green frame
	shade = color.NRGBA{B: 255, A: 255}
	surface.Discard()
	for _, moment := range []string{"before", "after"} {
		if shown := color.NRGBAModel.Convert(surface.pixels(8, 8).At(4, 4)); shown != shade {
			t.Errorf("%s the earlier painting ends, the surface shows %v", moment, shown)
		}
		if moment == "before" {
			(<-posted)()
		}
	}
}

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
