package typeset

import (
	"slices"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/text/unicode/bidi"
)

func class(r rune) bidi.Class {
	properties, _ := bidi.LookupRune(r)
	return properties.Class()
}

// RightToLeft reports whether a character is a letter of a script such as Arabic.
func RightToLeft(r rune) bool {
	c := class(r)
	return c == bidi.R || c == bidi.AL
}

// direction returns that of a line, which is that of its first letter.
func direction(text []rune) di.Direction {
	for _, r := range text {
		if RightToLeft(r) {
			return di.DirectionRTL
		}
		if class(r) == bidi.L {
			break
		}
	}
	return di.DirectionLTR
}

// pairBrackets returns the text of some runs, with invisible marks that give each
// closing bracket the direction of its opening one, which the segmenter does not.
func pairBrackets(runs []shaping.Input) []rune {
	marks := map[di.Direction]rune{di.DirectionLTR: '\u200e', di.DirectionRTL: '\u200f'}
	var text []rune
	var open []di.Direction
	for _, run := range runs {
		for _, r := range run.Text[run.RunStart:run.RunEnd] {
			properties, _ := bidi.LookupRune(r)
			if properties.IsOpeningBracket() {
				open = append(open, run.Direction)
			} else if properties.IsBracket() && len(open) > 0 {
				opening := open[len(open)-1]
				open = open[:len(open)-1]
				if opening != run.Direction {
					text = append(text, marks[opening], r, marks[opening])
					continue
				}
			}
			text = append(text, r)
		}
	}
	return text
}

// leftToRight puts the runs of a line in the order that they are seen in. This is
// rule L2 of Unicode's bidirectional algorithm, for text without explicit nesting.
func leftToRight(runs []shaping.Input, line di.Direction) []shaping.Input {
	if line == di.DirectionRTL {
		return mirrored(runs)
	}
	var seen, phrase []shaping.Input // a phrase reads from the right
	for _, run := range runs {
		if run.Direction == di.DirectionRTL {
			phrase = append(phrase, run)
			continue
		}
		if length := numberLength(run.Text[run.RunStart:run.RunEnd]); len(phrase) > 0 && length > 0 {
			number := run // belongs to the phrase before it
			number.RunEnd = run.RunStart + length
			phrase = append(phrase, number)
			run.RunStart = number.RunEnd
		}
		if run.RunStart < run.RunEnd {
			seen = append(seen, mirrored(phrase)...)
			seen = append(seen, run)
			phrase = nil
		}
	}
	return append(seen, mirrored(phrase)...)
}

// mirrored reverses runs, but neighbours that read from the left keep their order.
func mirrored(runs []shaping.Input) []shaping.Input {
	var seen []shaping.Input
	next := 0
	for _, run := range runs {
		if run.Direction == di.DirectionRTL {
			seen = slices.Insert(seen, 0, run)
			next = 0
		} else {
			seen = slices.Insert(seen, next, run)
			next++
		}
	}
	return seen
}

// numberLength returns the length of the number, such as 1,000 or 50%, that text
// starts with.
func numberLength(text []rune) int {
	length := 0
	for i, r := range text {
		switch c := class(r); {
		case c == bidi.EN || c == bidi.AN || c == bidi.ET:
			length = i + 1
		case c != bidi.CS && c != bidi.ES:
			return length
		}
	}
	return length
}
