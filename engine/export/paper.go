package export

import (
	"fmt"
	"strings"

	"backtrack/engine/picture"
)

// A Paper is a size of page.
type Paper uint8

// The papers.
const (
	A4 Paper = iota
	Letter
)

// String returns "A4" or "Letter".
func (p Paper) String() string { return [...]string{"A4", "Letter"}[p] }

// UnmarshalText reads a paper's name in any letter case.
func (p *Paper) UnmarshalText(text []byte) error {
	for paper := range Letter + 1 {
		if strings.EqualFold(string(text), paper.String()) {
			*p = paper
			return nil
		}
	}
	return fmt.Errorf("unknown paper %q: use a4 or letter", text)
}

const (
	pageMargin = 44 // in points
	printScale = 8  // dots to a point, about 600 to an inch
)

// Page returns a page with its heading, and the room below that.
func (p Paper) Page(title, corner string) (*picture.Scene, picture.Rect) {
	// On paper, fine lines must be darker, and givens need no shading to stand out.
	palette := picture.Light()
	palette.Border = picture.Mix(palette.Border, palette.Muted, 0.5)
	palette.Well = palette.Card
	size := [...]picture.Point{A4: {X: 595.28, Y: 841.89}, Letter: {X: 612, Y: 792}}[p]
	s := picture.NewScene(size.X, size.Y, printScale, palette)
	head, body := s.Bounds.Inset(pageMargin, pageMargin).CutTop(36)
	head.H = 16
	head.W -= gap + s.Text(corner, head.At(1, 0.5), picture.Pen{Size: 10, Color: palette.Muted, Align: picture.Right})
	drawTitle(s, title, head, 20)
	return s, body
}
