package svg_test

import (
	"bytes"
	"encoding/xml"
	"image/color"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/picture"
	"backtrack/engine/picture/svg"
)

type file struct {
	Title  string     `xml:"title"`
	Texts  []string   `xml:"g>text"`
	Rects  []struct{} `xml:"g>rect"`
	Images []struct{} `xml:"g>image"`
}

func written(t *testing.T, title string, draw func(*picture.Scene)) (f file) {
	scene := picture.NewScene(100, 100, 2, picture.Light())
	draw(scene)
	var out bytes.Buffer
	require.NoError(t, svg.Write(&out, title, scene))
	require.NoError(t, xml.Unmarshal(out.Bytes(), &f))
	return f
}

func TestAnyTextStaysText(t *testing.T) {
	for text, read := range map[string]string{
		`</text><script>a && "b"</script> 100%s`: `</text><script>a && "b"</script> 100%s`,
		"  indented ]]> &amp;":                   "  indented ]]> &amp;",
		"数独 שלום":                                "数独 שלום",
		"nul\x00 broken\xff":                     "nul\uFFFD broken\uFFFD",
	} {
		f := written(t, text, func(s *picture.Scene) {
			s.Text(text, s.Bounds.Center(), picture.Pen{Size: 12, Color: s.Palette.Ink})
		})
		require.Equal(t, file{Title: read, Texts: []string{read}}, f)
	}
}

func TestALargeMosaicIsOneImage(t *testing.T) {
	chequered := func(side int) file {
		shade := func(row, col int) color.NRGBA { return color.NRGBA{R: uint8((row + col) % 2), A: 255} }
		return written(t, "", func(s *picture.Scene) { s.Mosaic(s.Bounds, picture.Tiles{Side: side, Color: shade}) })
	}
	require.Len(t, chequered(4).Rects, 1+8)
	require.Equal(t, file{Images: make([]struct{}, 1)}, chequered(100))
}
