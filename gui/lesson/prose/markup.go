// Package prose shows the lesson's text, in which *this* is bold, `this` is code and
// ^this^ is raised. It can be selected and copied, which Fyne's own text can be only
// if it has one style throughout.
package prose

import (
	"strings"

	"fyne.io/fyne/v2"
)

// A Source is text with its marks. Each line of the body is a paragraph.
type Source struct{ Heading, Body string }

type style struct{ heading, bold, code, raised bool }

func (s style) font() fyne.TextStyle {
	return fyne.TextStyle{Bold: (s.bold || s.heading) && !s.code, Monospace: s.code}
}

// size returns the size of this style in a text of the given size.
func (s style) size(text float32) float32 {
	switch {
	case s.heading:
		text *= 1.3
	case s.raised:
		text *= 0.72
	case s.code:
		text *= 0.92
	}
	return float32(int(text + 0.5))
}

// Styled is text without its marks. One space parts words, and one newline paragraphs.
type styled struct {
	runes  []rune
	styles []style // of each rune
}

func parse(source Source) styled {
	var text styled
	text.addParagraph(source.Heading, style{heading: true})
	for paragraph := range strings.Lines(source.Body) {
		text.addParagraph(paragraph, style{})
	}
	return text
}

func (t *styled) addParagraph(paragraph string, current style) {
	paragraph = strings.Join(strings.Fields(paragraph), " ")
	if paragraph != "" && len(t.runes) > 0 {
		paragraph = "\n" + paragraph
	}
	for _, r := range paragraph {
		switch r {
		case '*':
			current.bold = !current.bold
		case '`':
			current.code = !current.code
		case '^':
			current.raised = !current.raised
		default:
			t.runes = append(t.runes, r)
			t.styles = append(t.styles, current)
		}
	}
}

// plain returns a stretch of the text for the clipboard. A power keeps its caret.
func (t styled) plain(from, to int) string {
	var text strings.Builder
	for i := from; i < to; i++ {
		if i > from && t.styles[i].raised && !t.styles[i-1].raised {
			text.WriteRune('^')
		}
		text.WriteRune(t.runes[i])
	}
	return text.String()
}

func (t styled) blank(i int) bool { return t.runes[i] == ' ' || t.runes[i] == '\n' }

// word returns the stretch between the blanks on either side of a place.
func (t styled) word(at int) (from, to int) {
	from, to = at, at
	for from > 0 && !t.blank(from-1) {
		from--
	}
	for to < len(t.runes) && !t.blank(to) {
		to++
	}
	return from, to
}
