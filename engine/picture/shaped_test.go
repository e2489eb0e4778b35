package picture_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"backtrack/engine/picture"
)

func TestOnlyTextThatNeedsItIsShaped(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	for text, shaped := range map[string]bool{
		"9×9 “Übung” – Łódź…": false, "Судоку, λύση, Việt": false, "数独": true, "1. سودوكو": true,
	} {
		for _, face := range []picture.Face{picture.Regular, picture.Bold} {
			s := picture.NewScene(400, 40, 1, nil)
			s.Text(text, picture.Pt(0, 20), picture.Pen{Face: face, Size: 20})
			require.Equal(t, shaped, s.Shapes[0].Contours != nil, text)
		}
	}
}

func TestShapedTextIsCutAndWrappedToItsWidth(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	pen := picture.Pen{Size: 20}
	short := pen.Shorten(strings.Repeat("कि", 50), 200)
	require.LessOrEqual(t, pen.Width(short), float32(200))
	require.Regexp(t, "^(कि)+…$", short)

	text := strings.Repeat("数独", 30)
	lines := pen.Wrap(text, 200)
	require.Equal(t, text, strings.Join(lines, ""))
	for _, line := range lines {
		require.LessOrEqual(t, pen.Width(line), float32(200))
	}
}

func BenchmarkText(b *testing.B) {
	texts := map[string]string{"latin": "5 is already in row 3, so it cannot go here", "shaped": "数独 سودوكو सुडोकू"}
	for name, text := range texts {
		b.Run(name, func(b *testing.B) {
			s := picture.NewScene(400, 40, 1, nil)
			for b.Loop() {
				s.Shapes = s.Shapes[:0]
				s.Text(text, picture.Pt(0, 20), picture.Pen{Size: 14})
			}
		})
	}
}
