// Package typeset sets a line of text in any script: it finds a font for each
// character, shapes the runs with HarfBuzz and puts them in reading order.
// Lengths are in ems, and y grows downwards from the baseline.
package typeset

import (
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

const (
	// em is the size that runs are shaped at, large enough to hide the rounding.
	em = 1024
	// maxKept bounds the bytes of text whose lines a setter remembers.
	maxKept = 1 << 16
)

// A Line is shaped text. Do not change it.
type Line struct {
	Width  float32
	Glyphs []Glyph // from left to right
}

// A Glyph is an outline, and where its origin lies in the line.
type Glyph struct {
	At      Point
	Outline [][]Point // closed contours, filled by the non-zero rule
}

// A Point is a position in ems.
type Point struct{ X, Y float32 }

// A Setter sets lines in one typeface, and what that lacks in the system's fonts,
// which it does not look for until then. Any goroutine may use it.
type Setter struct {
	mutex     sync.Mutex
	fonts     *fonts
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	lines     map[string]Line
	outlines  map[glyphKey][][]Point
	kept      int
}

// New returns a setter for a TrueType file.
func New(ttf []byte) (*Setter, error) {
	fonts, err := newFonts(ttf)
	if err != nil {
		return nil, err
	}
	return &Setter{fonts: fonts, lines: map[string]Line{}, outlines: map[glyphKey][][]Point{}}, nil
}

// Set shapes text as one line. A character that no font has becomes a box.
func (s *Setter) Set(text string) Line {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if line, known := s.lines[text]; known {
		return line
	}
	s.kept += len(text)
	if s.kept > maxKept {
		clear(s.lines)
		clear(s.outlines)
		s.kept = len(text)
	}
	var line Line
	for _, run := range s.runs([]rune(strings.Map(spaceForBreak, text))) {
		for _, glyph := range s.shaper.Shape(run).Glyphs {
			at := Point{line.Width + ems(glyph.XOffset), -ems(glyph.YOffset)}
			line.Glyphs = append(line.Glyphs, Glyph{at, s.outline(glyphKey{run.Face, glyph.GlyphID})})
			line.Width += ems(glyph.XAdvance)
		}
	}
	s.lines[text] = line
	return line
}

// runs splits text by direction, script and font, and orders the runs from the left.
func (s *Setter) runs(text []rune) []shaping.Input {
	if len(text) == 0 {
		return nil
	}
	line := direction(text)
	split := func(text []rune) []shaping.Input {
		whole := shaping.Input{Text: text, RunEnd: len(text), Size: fixed.I(em), Direction: line}
		return s.segmenter.Split(whole, s.fonts)
	}
	return leftToRight(split(pairBrackets(split(text))), line)
}

// spaceForBreak keeps a line whole: the bidirectional algorithm stops at a break.
func spaceForBreak(r rune) rune {
	if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) {
		return ' '
	}
	return r
}

func ems(length fixed.Int26_6) float32 { return float32(length) / float32(fixed.I(em)) }
