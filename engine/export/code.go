package export

import (
	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/replay/listing"
	"backtrack/engine/search"
	"backtrack/engine/tape"
)

// A code is the program that makes a search's steps.
type code struct {
	lines []string
	line  func(search.State) int // the index of the one that made the last step, or -1
}

// code returns the user's own source, or else the strategy's listing. It may have no lines.
func (s Solve) code() code {
	if replay := tape.Of(s.Subject); replay != nil && s.Strategy == engine.Program {
		return code{replay.Tape.Lines(), func(state search.State) int { return replay.Line(state.Steps) - 1 }}
	}
	if s.Strategy.Listing() == "" {
		return code{}
	}
	program := listing.Of(s.Strategy, s.Language)
	return code{program.Lines, func(state search.State) int { return program.Line(state.Last.Kind) }}
}

// draw sets the code as large as fits, with the running line lit. Of a long program
// it shows the lines round that one.
func (c code) draw(s *picture.Scene, r picture.Rect, state search.State) {
	const smallest, largest, tight, loose = 10, 18, 1.25, 1.7
	area := r.Inset(16, gap)
	pen := picture.Pen{Face: picture.Mono, Size: largest, Color: s.Palette.Ink}
	for _, line := range c.lines {
		pen = pen.Fitting(line, area.W)
	}
	pitch := area.H / float32(len(c.lines))
	pen.Size = max(min(pen.Size, float32(int(pitch/tight))), smallest)
	pitch = min(max(pitch, pen.Size*tight), pen.Size*loose)
	rows := min(int(area.H/pitch+0.01), len(c.lines))
	area = area.Inset(0, (area.H-pitch*float32(rows))/2)

	lit := c.line(state)
	const stride = 8 // the lines move seldom, so that the eye keeps its place
	first := min(max((lit-rows/2+stride/2)/stride*stride, 0), len(c.lines)-rows)
	for i, line := range c.lines[first : first+rows] {
		row := area.Row(i, rows, 0)
		if first+i == lit && state.Steps > 0 {
			ink, fill := board.StepColors(s.Palette, state.Last.Kind)
			s.Round(row.Inset(-8, 0), 4, fill)
			s.Round(picture.Rect{X: row.X - 8, Y: row.Y, W: 3, H: row.H}, 1.5, ink)
		}
		s.Text(pen.Shorten(line, row.W+gap), row.At(0, 0.48), pen)
	}
}
