package picture

import (
	"image/color"
	"strings"
	"sync"

	"codeberg.org/go-fonts/dejavu/dejavusansmono"
	"eliasnaur.com/font/roboto/robotobold"
	"eliasnaur.com/font/roboto/robotoregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"backtrack/engine/picture/typeset"
)

// A Face is one of the bundled typefaces. They have Latin, Greek and Cyrillic
// letters and common punctuation. Other characters come from the system's fonts,
// which may lack them too: draw arrows and symbols as shapes.
type Face uint8

// The faces.
const (
	Regular Face = iota
	Bold
	Mono
)

// TTF returns the face's TrueType file. Do not change it.
func (f Face) TTF() []byte {
	return [...][]byte{robotoregular.TTF, robotobold.TTF, dejavusansmono.TTF}[f]
}

// A Font is a face at a size: the height of its em, in units.
type Font struct {
	Face Face
	Size float32
}

// An Align says which part of a text lies at its anchor.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// A Pen is a way of writing text.
type Pen struct {
	Face  Face
	Size  float32
	Color color.NRGBA
	Align Align
}

// capHeight is the height of digits and capitals, as a share of the font size.
const capHeight = 0.711

// Text adds one line, with its digits and capitals centred on the anchor's
// height, and returns its width.
func (s *Scene) Text(text string, anchor Point, pen Pen) float32 {
	if text == "" {
		return 0
	}
	pen.Size = max(s.Snap(pen.Size), 1/s.Scale)
	width, shaped := pen.measure(text)
	start := anchor.Add(-width*float32(pen.Align)/2, pen.Size*capHeight/2)
	box := Rect{X: start.X, Y: s.Snap(start.Y), W: width}
	shape := Shape{Text: text, Font: Font{pen.Face, pen.Size}, Color: pen.Color, Box: box}
	if shaped {
		shape.Contours = contours(pen.Face.load().setter().Set(text), Pt(box.X, box.Y), pen.Size)
	}
	s.add(shape)
	return width
}

// Paragraph adds text wrapped to a rectangle and centred in its height. Text that
// is too long is set smaller.
func (s *Scene) Paragraph(text string, r Rect, pen Pen) {
	const smallest = 9
	lines := pen.Wrap(text, r.W)
	for pen.Size > smallest && float32(len(lines))*pen.Leading() > r.H {
		pen.Size--
		lines = pen.Wrap(text, r.W)
	}
	at := r.At(float32(pen.Align)/2, 0.5).Add(0, -pen.Leading()*float32(len(lines)-1)/2)
	for i, line := range lines {
		s.Text(line, at.Add(0, pen.Leading()*float32(i)), pen)
	}
}

// Leading returns the distance between two lines.
func (p Pen) Leading() float32 { return p.Size * 1.32 }

// Wrap breaks text into lines no wider than width: at spaces and newlines, and
// inside the words of scripts that have no spaces.
func (p Pen) Wrap(text string, width float32) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		line := ""
		add := func(space, piece string) {
			if line == "" {
				line = piece
			} else if longer := line + space + piece; p.Width(longer) <= width {
				line = longer
			} else {
				lines, line = append(lines, line), piece
			}
		}
		for word := range strings.FieldsSeq(paragraph) {
			if _, shaped := p.measure(word); !shaped {
				add(" ", word)
				continue
			}
			space := " "
			for _, piece := range pieces(word) {
				add(space, piece)
				space = ""
			}
		}
		lines = append(lines, line)
	}
	return lines
}

// Shorten cuts text to a width, ending it with an ellipsis.
func (p Pen) Shorten(text string, width float32) string {
	whole, shaped := p.measure(text)
	if whole <= width {
		return text
	}
	if shaped {
		return p.shortenShaped(text, width)
	}
	width -= p.Width("…")
	for i, r := range text {
		width -= p.Width(string(r))
		if width < 0 {
			return strings.TrimSpace(text[:i]) + "…"
		}
	}
	return text
}

// Fitting returns the pen, made smaller if the text would be wider than width.
func (p Pen) Fitting(text string, width float32) Pen {
	if needed := p.Width(text); needed > width {
		p.Size = float32(int(p.Size * width / needed))
	}
	return p
}

// Width returns the width of one line.
func (p Pen) Width(text string) float32 {
	width, _ := p.measure(text)
	return width
}

// measure returns the width of one line, and whether it has to be shaped. Other
// text is set a character at a time, which is far quicker.
func (p Pen) measure(text string) (width float32, shaped bool) {
	face, ems := p.Face.load(), float32(0)
	for _, r := range text {
		if int(r) < len(face.latin) {
			ems += face.latin[r]
			continue
		}
		advance, has := face.measure(r)
		if !has || typeset.RightToLeft(r) {
			return face.setter().Set(text).Width * p.Size, true
		}
		ems += advance
	}
	return ems * p.Size, false
}

// A typeface is a parsed Face with the widths of its commonest characters.
type typeface struct {
	once  sync.Once
	font  *sfnt.Font
	latin [256]float32
	// setter shapes text. It is made when first called.
	setter func() *typeset.Setter
}

var typefaces [Mono + 1]typeface

func (f Face) load() *typeface {
	t := &typefaces[f]
	t.once.Do(func() {
		var err error
		t.font, err = sfnt.Parse(f.TTF())
		if err != nil {
			panic(err) // the file is compiled in
		}
		t.setter = sync.OnceValue(func() *typeset.Setter {
			setter, err := typeset.New(f.TTF())
			if err != nil {
				panic(err) // as above
			}
			return setter
		})
		for r := range t.latin {
			t.latin[r], _ = t.measure(rune(r))
		}
	})
	return t
}

// advance returns a character's width in ems.
func (t *typeface) advance(r rune) float32 {
	if int(r) < len(t.latin) {
		return t.latin[r]
	}
	advance, _ := t.measure(r)
	return advance
}

// measure returns a character's width in ems, and whether the typeface has it.
func (t *typeface) measure(r rune) (float32, bool) {
	const em = 2048
	var buffer sfnt.Buffer
	glyph, _ := t.font.GlyphIndex(&buffer, r) // 0, the box for a missing character, on error
	advance, _ := t.font.GlyphAdvance(&buffer, glyph, fixed.Int26_6(em), font.HintingNone)
	return float32(advance) / em, glyph != 0
}
