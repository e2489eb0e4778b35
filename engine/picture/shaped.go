package picture

import (
	"sort"
	"strings"

	"github.com/go-text/typesetting/segmenter"

	"backtrack/engine/picture/typeset"
)

// contours returns the outlines of a shaped line whose baseline starts at a point.
func contours(line typeset.Line, start Point, size float32) [][]Point {
	all := [][]Point{} // not nil even for a blank line, which would pass for plain text
	for _, glyph := range line.Glyphs {
		for _, outline := range glyph.Outline {
			contour := make([]Point, len(outline))
			for i, at := range outline {
				contour[i] = start.Add((glyph.At.X+at.X)*size, (glyph.At.Y+at.Y)*size)
			}
			all = append(all, contour)
		}
	}
	return all
}

// shortenShaped cuts between whole letters, each with its marks. A letter's width
// depends on its neighbours, so each cut is measured anew.
func (p Pen) shortenShaped(text string, width float32) string {
	var breaks segmenter.Segmenter
	runes := []rune(text)
	breaks.Init(runes)
	var cuts []int
	for letters := breaks.GraphemeIterator(); letters.Next(); {
		cuts = append(cuts, letters.Grapheme().Offset)
	}
	cut := func(i int) string { return strings.TrimSpace(string(runes[:cuts[i]])) + "…" }
	tooLong := sort.Search(len(cuts), func(i int) bool { return p.Width(cut(i)) > width })
	return cut(max(tooLong-1, 0))
}

// pieces splits a word where a line may break, as between Chinese characters.
func pieces(word string) []string {
	var breaks segmenter.Segmenter
	breaks.Init([]rune(word))
	var pieces []string
	for lines := breaks.LineIterator(); lines.Next(); {
		pieces = append(pieces, string(lines.Line().Text))
	}
	return pieces
}
