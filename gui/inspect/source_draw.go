package inspect

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/tape"
	"backtrack/engine/words"
	"backtrack/gui/kit"
)

const (
	// pythonTokens matches what is coloured: a comment, a string or a keyword.
	pythonTokens = `#.*|"[^"]*"|'[^']*'|\b(?:def|class|if|elif|else|for|while|in|is|not|and|or|` +
		`continue|break|return|yield|import|from|global|nonlocal|lambda|True|False|None)\b`
	// widestLine is the most characters of a line that are shown.
	widestLine = 400
	// sourceLeading is how many times their font size the lines are apart.
	sourceLeading = 1.35
)

func (v *Source) draw(s *picture.Scene) {
	const inset, callColumns = 10, 17
	if v.focused {
		s.Outline(s.Bounds.Inset(1, 1), 4, 1.5, s.Palette.Accent)
	}
	if v.replay == nil {
		return
	}
	if v.lines == nil {
		pen := picture.Pen{Size: kit.TextSize, Color: s.Palette.Muted, Align: picture.Center}
		s.Paragraph(v.replay.Tape.Name+" has no source to show.", s.Bounds.Inset(inset, 0), pen)
		return
	}
	size := float32(int(min(max(min(s.Bounds.W/52, s.Bounds.H/20), smallestCode), largestStack)))
	pen := picture.Pen{Face: picture.Mono, Size: size, Color: s.Palette.Ink}
	v.pitch = size * sourceLeading
	text, stack := s.Bounds.CutLeft(s.Bounds.W - pen.Width(" ")*callColumns - 2*inset)
	s.Fill(picture.Rect{X: stack.X, W: 1, H: stack.H}, s.Palette.Border)
	v.drawLines(s, text.Inset(3, 3), pen)
	v.drawCalls(s, stack.Inset(inset, 3), pen)
}

// settle brings the sought line into view, with a line either side, and keeps the view on the text.
func (v *Source) settle(rows int) {
	index, first := v.sought-1, int(v.top)
	if v.sought > 0 && (index <= first || index >= first+rows-1) {
		v.top = float32(index - rows/2)
	}
	v.sought = 0
	v.top = max(min(v.top, float32(len(v.lines)-rows)), 0)
	v.left = max(min(v.left, widestLine), 0)
}

func (v *Source) drawLines(s *picture.Scene, area picture.Rect, pen picture.Pen) {
	rows := max(int(area.H/v.pitch), 1)
	v.settle(rows)
	first, lit := int(v.top), v.litLine()
	numbers := pen
	numbers.Align = picture.Right
	numbers.Color = picture.Fade(s.Palette.Muted, 0.8)
	gutter := pen.Width(" " + strconv.Itoa(len(v.lines)))
	columns := max(int((area.W-gutter)/pen.Width(" "))-2, 1)
	row, _ := area.CutTop(v.pitch)
	for i, line := range v.lines[first:min(first+rows, len(v.lines))] {
		number := first + i + 1
		if number == lit {
			ink, fill := v.stepColors(s.Palette)
			s.Round(row, 4, fill)
			s.Round(picture.Rect{X: row.X, Y: row.Y, W: 3, H: row.H}, 1.5, ink)
		}
		at := row.At(0, 0.48).Add(gutter, 0)
		s.Text(strconv.Itoa(number), at, numbers)
		v.drawLine(s, line, columns, at.Add(pen.Width(" "), 0), pen)
		row.Y += v.pitch
	}
	if rows < len(v.lines) {
		total := float32(len(v.lines))
		thumb := picture.Rect{X: area.Right() - 3, Y: area.Y + area.H*float32(first)/total, W: 3}
		thumb.H = area.H * float32(rows) / total
		s.Round(thumb, 1.5, picture.Fade(s.Palette.Muted, 0.5))
	}
}

// drawLine draws the columns of a line that are in view, ending in "…" if it has more.
func (v *Source) drawLine(s *picture.Scene, line string, columns int, at picture.Point, pen picture.Pen) {
	skip := int(v.left)
	if letters := []rune(line); len(letters) > skip+columns {
		line = string(letters[:skip+columns-1]) + "…"
	}
	write := func(text string, ink color.NRGBA) {
		letters := []rune(text)
		skipped := min(skip, len(letters))
		skip -= skipped
		pen.Color = ink
		at.X += s.Text(string(letters[skipped:]), at, pen)
	}
	done := 0
	for _, span := range v.tokens.FindAllStringIndex(line, -1) {
		write(line[done:span[0]], s.Palette.Ink)
		ink := s.Palette.Accent
		switch line[span[0]] {
		case '#':
			ink = s.Palette.Muted
		case '"', '\'':
			ink = s.Palette.Good
		}
		write(line[span[0]:span[1]], ink)
		done = span[1]
	}
	write(line[done:], s.Palette.Ink)
}

func (v *Source) stepColors(p *picture.Palette) (ink, fill color.NRGBA) {
	cutShort := v.step == v.replay.Steps() && v.replay.Tape.Ending != tape.Returned
	if v.atFault() || cutShort {
		return p.Bad, p.BadSoft
	}
	return board.StepColors(p, v.run.Frame().Last.Kind)
}

// drawCalls draws the call stack, the innermost call first. A click on one shows its line.
func (v *Source) drawCalls(s *picture.Scene, area picture.Rect, pen picture.Pen) {
	row, _ := area.CutTop(v.pitch)
	write := func(text string, ink color.NRGBA) {
		pen.Color = ink
		s.Text(pen.Shorten(text, row.W), row.At(0, 0.48), pen)
		row.Y += v.pitch
	}
	write("Call stack", s.Palette.Muted)
	calls := v.replay.Tape.Calls(v.replay.Stack(v.step))
	if len(calls) == 0 {
		write("empty", picture.Fade(s.Palette.Muted, 0.7))
	}
	hidden := 0
	if rows := max(int(area.H/v.pitch)-1, 2); len(calls) > rows {
		hidden = len(calls) - rows + 1
	}
	ink, _ := v.stepColors(s.Palette)
	for _, frame := range slices.Backward(calls[hidden:]) {
		if v.Part(row, func() { v.seek(frame.Line) }) {
			s.Round(row.Inset(-kit.Gap/2, 0), 4, s.Palette.Well)
		}
		line := fmt.Sprintf(":%d", frame.Line)
		write(pen.Shorten(frame.Function, row.W-pen.Width(line)-1)+line, ink)
		ink = s.Palette.Ink
	}
	if hidden > 0 {
		write(words.Count(hidden)+" more", s.Palette.Muted)
	}
}
