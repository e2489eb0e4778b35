package pdf_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/picture"
	"backtrack/engine/picture/pdf"
)

// everyShape returns a scene with one shape of each kind in each of its squares.
func everyShape() *picture.Scene {
	p := picture.Light()
	s := picture.NewScene(400, 200, 2, p)
	square := func(i int) picture.Rect { return s.Bounds.Row(i/4, 2, 0).Column(i%4, 4, 0).Inset(10, 10) }
	checks := func(side int) picture.Tiles {
		return picture.Tiles{Side: side, Color: func(row, col int) color.NRGBA {
			return []color.NRGBA{p.Ink, p.Warn, p.Good}[(row*4/side+2*(col*4/side))%3]
		}}
	}
	s.Fill(s.Bounds, p.Card)
	s.Outline(square(0), 20, 12, p.Accent)
	s.Fill(square(1), picture.Fade(p.Bad, 0.4))
	s.Within(square(2), func() { s.Circle(square(2).At(0, 0), 70, picture.Fade(p.Bad, 0.4)) })
	s.Line(14, p.Bad, square(3).At(0, 0), square(3).At(1, 1), square(3).At(1, 0), square(3).At(0, 1))
	s.Mosaic(square(4), checks(4))
	s.Mosaic(square(5), checks(100))
	s.Text("Я(", square(6).Center(), picture.Pen{Face: picture.Bold, Size: 80, Color: p.Ink, Align: picture.Center})
	s.Text("8×", square(7).Center(), picture.Pen{Size: 70, Color: p.Accent, Align: picture.Center})
	return s
}

// Poppler, which shares no code with either backend, must draw what the painter does.
func TestAPageLooksAsItsSceneIsPainted(t *testing.T) {
	if _, err := exec.LookPath("pdftoppm"); err != nil {
		t.Skip("needs Poppler")
	}
	scene, document := everyShape(), pdf.New("Test 😀")
	document.Add(scene)
	document.Add(scene)
	var file bytes.Buffer
	require.NoError(t, document.Write(&file))
	poppler := exec.CommandContext(t.Context(), "pdftoppm", "-png", "-r", "144", "-f", "2", "-")
	poppler.Stdin = &file
	page, err := poppler.Output()
	require.NoError(t, err)
	got, err := png.Decode(bytes.NewReader(page))
	require.NoError(t, err)

	want := new(picture.Painter).Paint(scene, nil)
	unlike := map[image.Point]int{}
	require.Equal(t, want.Rect, got.Bounds())
	for y := range want.Rect.Dy() {
		for x := range want.Rect.Dx() {
			_, a, _, _ := got.At(x, y).RGBA()
			if _, b, _, _ := want.At(x, y).RGBA(); max(a, b)-min(a, b) > 0x2000 {
				unlike[image.Pt(x/200, y/200)]++
			}
		}
	}
	for square, pixels := range unlike {
		require.Less(t, pixels, 1500, "only edges may differ in square %v", square)
	}
}

func TestShapedTextCanBeCopied(t *testing.T) {
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("needs Poppler")
	}
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	const title = "数独 सुडोकू 3"
	scene := picture.NewScene(400, 200, 1, nil)
	scene.Text(title, picture.Pt(10, 100), picture.Pen{Size: 20, Color: picture.Light().Ink})
	document := pdf.New("")
	document.Add(scene)
	var file bytes.Buffer
	require.NoError(t, document.Write(&file))
	poppler := exec.CommandContext(t.Context(), "pdftotext", "-", "-")
	poppler.Stdin = &file
	text, err := poppler.Output()
	require.NoError(t, err)
	require.Equal(t, title, string(bytes.TrimSpace(text)))
}

func TestWritingLeavesTheBundledFontsAsTheyAre(t *testing.T) {
	before := bytes.Clone(picture.Bold.TTF())
	document := pdf.New("")
	document.Add(everyShape())
	require.NoError(t, document.Write(new(bytes.Buffer)))
	require.True(t, bytes.Equal(before, picture.Bold.TTF()))
}
