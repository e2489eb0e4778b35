package lesson

import (
	"strings"

	"backtrack/engine/picture"
)

// Prose is wrapped text in which *this* is bold, `this` is code and ^this^ is
// raised. Each line of the source is a paragraph.
type prose struct {
	spans  []span
	height float32
}

// A span is a piece of one word in one style, placed from the prose's top left.
type span struct {
	text string
	pen  picture.Pen
	at   picture.Point
}

// typeset lays text out in a width.
func typeset(text string, width float32, pen picture.Pen) prose {
	var set prose
	leading, style := pen.Size*1.42, map[rune]bool{}
	for paragraph := range strings.Lines(text) {
		if strings.TrimSpace(paragraph) == "" {
			continue
		}
		if set.height > 0 {
			set.height += leading * 0.45
		}
		x := float32(0)
		for word := range strings.FieldsSeq(paragraph) {
			spans, length := styled(word, pen, style)
			if x > 0 && x+length > width {
				x, set.height = 0, set.height+leading
			}
			for _, s := range spans {
				s.at = s.at.Add(x, set.height+leading/2)
				set.spans = append(set.spans, s)
			}
			x += length + pen.Width(" ")
		}
		set.height += leading
	}
	return set
}

// styled splits a word at its marks, each of which turns its style on or off.
func styled(word string, plain picture.Pen, style map[rune]bool) (spans []span, length float32) {
	for word != "" {
		end := strings.IndexAny(word, "*`^")
		if end == 0 {
			style[rune(word[0])], word = !style[rune(word[0])], word[1:]
			continue
		} else if end < 0 {
			end = len(word)
		}
		s := span{text: word[:end], pen: plain, at: picture.Pt(length, 0)}
		switch {
		case style['`']:
			s.pen.Face, s.pen.Size = picture.Mono, plain.Size-1
		case style['*']:
			s.pen.Face = picture.Bold
		}
		if style['^'] {
			s.pen.Size, s.at.Y = float32(int(plain.Size*0.72)), -plain.Size*0.3
		}
		spans = append(spans, s)
		length += s.pen.Width(s.text)
		word = word[end:]
	}
	return spans, length
}

func (t prose) draw(s *picture.Scene, corner picture.Point) {
	for _, span := range t.spans {
		s.Text(span.text, corner.Add(span.at.X, span.at.Y), span.pen)
	}
}

// largest returns the greatest text size, from most downwards, that fits.
func largest(most float32, fits func(size float32) bool) float32 {
	const smallest = 11
	size := float32(int(most))
	for size > smallest && !fits(size) {
		size--
	}
	return size
}
