package prose

import (
	"fyne.io/fyne/v2"

	"backtrack/engine/picture"
)

const (
	leading      = 1.4  // from line to line, in text sizes
	paragraphGap = 0.55 // likewise
)

// A run is a stretch of one line in one style.
type run struct {
	from, to int
	box      picture.Rect // as tall as its line
}

// width measures a stretch in one style. It asks at one size for all, since Fyne
// remembers its answers and a text is tried at many sizes.
func (t styled) width(from, to int, size float32) float32 {
	const reference = 64
	s := t.styles[from]
	return fyne.MeasureText(string(t.runes[from:to]), reference, s.font()).Width * s.size(size) / reference
}

// pieces splits a stretch where its style changes, and measures the pieces.
func (t styled) pieces(from, to int, size float32) (pieces []run, width float32) {
	for end := from + 1; end <= to; end++ {
		if end == to || t.styles[end] != t.styles[from] {
			piece := run{from: from, to: end, box: picture.Rect{W: t.width(from, end, size)}}
			pieces = append(pieces, piece)
			width += piece.box.W
			from = end
		}
	}
	return pieces, width
}

// typeset breaks the text into lines of a width.
func (t styled) typeset(width, size float32) (runs []run, height float32) {
	var line picture.Rect // the empty end of the last line
	for from := 0; from < len(t.runes); {
		_, to := t.word(from)
		word, length := t.pieces(from, to, size)
		lineHeight := style{heading: t.styles[from].heading}.size(size) * leading
		switch {
		case from == 0:
			line.H = lineHeight
		case t.runes[from-1] == '\n':
			line = picture.Rect{Y: line.Bottom() + size*paragraphGap, H: lineHeight}
		case line.X+t.width(from-1, from, size)+length > width:
			line = picture.Rect{Y: line.Bottom(), H: lineHeight}
		default:
			space, _ := t.pieces(from-1, from, size)
			word = append(space, word...)
		}
		for _, piece := range word {
			piece.box = picture.Rect{X: line.X, Y: line.Y, W: piece.box.W, H: line.H}
			line.X += piece.box.W
			runs = t.join(runs, piece)
		}
		from = to + 1
	}
	return runs, line.Bottom()
}

// join adds a piece to the last run if it carries that on, and else as a new run.
func (t styled) join(runs []run, piece run) []run {
	if piece.box.X == 0 || t.styles[piece.from] != t.styles[piece.from-1] {
		return append(runs, piece)
	}
	last := &runs[len(runs)-1]
	last.to = piece.to
	last.box.W += piece.box.W
	return runs
}

// offset returns how far across a place in a run is.
func (t styled) offset(r run, at int, size float32) float32 {
	if at <= r.from {
		return r.box.X
	}
	return r.box.X + t.width(r.from, min(at, r.to), size)
}

// placeAt returns the place between two runes that is nearest to a point.
func (t styled) placeAt(runs []run, at fyne.Position, size float32) int {
	place := 0
	for _, r := range runs {
		switch {
		case at.Y < r.box.Y:
			return place
		case at.Y >= r.box.Bottom() || at.X >= r.box.Right():
			place = r.to
		default:
			place = r.from
			for place < r.to && t.offset(r, place, size)+t.offset(r, place+1, size) < 2*at.X {
				place++
			}
			return place
		}
	}
	return place
}

// Height returns the height of a text at a width and a size.
func Height(source Source, width, size float32) float32 {
	_, height := parse(source).typeset(width, size)
	return height
}

// Largest returns the greatest text size, from most down to least, that fits.
func Largest(most, least float32, fits func(size float32) bool) float32 {
	size := float32(int(most))
	for size > least && !fits(size) {
		size--
	}
	return size
}
