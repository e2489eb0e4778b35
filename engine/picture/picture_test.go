package picture_test

import (
	"fmt"
	"image/color"
	"testing"

	"backtrack/engine/picture"
)

func Example() {
	scene := picture.NewScene(100, 40, 2, picture.Light())
	scene.Card(scene.Bounds)
	scene.Text("Solved", scene.Bounds.Center(), picture.Pen{Size: 14, Color: scene.Palette.Ink, Align: picture.Center})
	fmt.Println(new(picture.Painter).Paint(scene, nil).Rect)
	// Output: (0,0)-(200,80)
}

func TestShapesLandOnTheirPixels(t *testing.T) {
	red := color.NRGBA{R: 255, A: 255}
	blue := color.NRGBA{B: 255, A: 255}
	scene := picture.NewScene(40, 40, 2, picture.Light())
	scene.Outline(scene.Bounds, 4, 1, red)
	scene.Within(picture.Rect{X: 10, Y: 10, W: 20, H: 20}, func() {
		scene.Line(4, blue, picture.Pt(-1e5, -1e5), picture.Pt(1e5, 1e5))
	})
	canvas := new(picture.Painter).Paint(scene, nil)
	for at, want := range map[[2]int]color.NRGBA{
		{40, 0}: red, {40, 1}: red, {40, 2}: {}, {0, 0}: {}, {40, 40}: blue, {21, 21}: blue, {18, 18}: {}, {55, 25}: {},
	} {
		if got := color.NRGBA(canvas.RGBAAt(at[0], at[1])); got != want {
			t.Errorf("pixel %v is %v, want %v", at, got, want)
		}
	}
}

func TestTextFitsItsWidth(t *testing.T) {
	pen := picture.Pen{Size: 14}
	const text = "7 cannot go in row 4, column 8: that column already has a 7."
	lines := pen.Wrap(text, 120)
	for _, line := range append(lines, pen.Shorten(text, 120)) {
		if width := pen.Width(line); width > 120 || width == 0 {
			t.Errorf("%q is %v wide", line, width)
		}
	}
	if len(lines) != 4 || pen.Fitting(text, 200).Width(text) > 200 {
		t.Errorf("wrapped as %q", lines)
	}
}
