package lesson

import (
	"strings"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/picture"
	"backtrack/engine/search"
	"backtrack/gui/kit"
	"backtrack/gui/lesson/course"
)

// drawDiff lists the page's code. With the bug on, it strikes out the lines that
// are lost and adds those that are gained.
func (p *Page) drawDiff(s *picture.Scene) {
	lines := strings.Split(strings.TrimRight(p.page().Code, "\n"), "\n")
	buggy := p.variant == 1
	area := s.Bounds.Inset(6, 8)
	plain := picture.Pen{Face: picture.Mono, Size: min(area.H/float32(len(lines))/1.4, 22), Color: s.Palette.Ink}
	for _, line := range lines {
		plain = plain.Fitting(line, area.W-8)
	}
	row := picture.Rect{X: area.X, Y: area.Y, W: area.W, H: min(area.H/float32(len(lines)), plain.Size*1.75)}
	for _, line := range lines {
		pen := plain
		lost := strings.HasPrefix(line, "-")
		gained := strings.HasPrefix(line, "+")
		switch {
		case gained && !buggy:
			continue
		case lost && !buggy:
			s.Round(row.Inset(0, 1), 4, s.Palette.GoodSoft)
		case lost:
			pen.Color = s.Palette.Muted
		case gained:
			s.Round(row.Inset(0, 1), 4, s.Palette.BadSoft)
			pen.Color = s.Palette.Bad
		}
		code := line[min(len(line), 2):]
		at := row.At(0, 0.5).Add(8, 0)
		width := s.Text(code, at, pen)
		if lost && buggy {
			s.Line(1.5, s.Palette.Bad, at.Add(width-pen.Width(strings.TrimSpace(code))-2, 1), at.Add(width+2, 1))
		}
		row.Y += row.H
	}
}

// copyCode copies the page's code as it runs, with the bug on or off.
func (p *Page) copyCode() {
	absent := "+"
	if p.variant == 1 {
		absent = "-"
	}
	var code strings.Builder
	for line := range strings.Lines(p.page().Code) {
		if !strings.HasPrefix(line, absent) {
			code.WriteString(line[min(len(line)-1, 2):])
		}
	}
	p.ui.App.Clipboard().SetContent(code.String())
	p.ui.Say("Copied the code.")
}

// drawComparison draws bars for the work of each demo. Those of the demo on show
// grow as it runs, and another's are a question mark until it has been run.
func (p *Page) drawComparison(s *picture.Scene) {
	demos := p.page().Demos
	frame := p.run.Frame()
	palette := s.Palette
	for i, measure := range []struct {
		title string
		now   int64
		total func(course.Facts) course.Number
	}{
		{"Placements", frame.Placements, func(f course.Facts) course.Number { return f.Placements }},
		{"Checks", frame.Checks, func(f course.Facts) course.Number { return f.Checks }},
	} {
		area := s.Bounds.Inset(12, 10).Row(i, 2, 10)
		if s.Bounds.W > s.Bounds.H*1.5 {
			area = s.Bounds.Inset(12, 10).Column(i, 2, 20)
		}
		size, most := min(area.H/9, max(area.W/20, kit.SmallText)), course.Number(1)
		title, area := area.CutTop(size * 1.8)
		s.Text(measure.title, title.At(0, 0.5), picture.Pen{Face: picture.Bold, Size: size, Color: palette.Ink})
		for _, d := range demos {
			most = max(most, measure.total(d.Facts))
		}
		for j, d := range demos {
			var work course.Number
			figure := "?"
			fill := palette.Border
			pen := picture.Pen{Size: size * 0.95, Color: palette.Muted}
			switch {
			case j == p.variant:
				work = course.Number(measure.now)
				figure = work.String()
				fill = palette.Accent
				pen.Color = palette.Ink
			case p.finished[j]:
				work = measure.total(d.Facts)
				figure = work.String()
			}
			label, bar := area.Row(j, len(demos), 0).CutTop(size * 1.6)
			bar.W = max(bar.W*min(float32(work)/float32(most), 1), 3)
			bar.H = size * 1.1
			s.Round(bar, 3, fill)
			s.Text(d.Strategy().Title(), label.At(0, 0.5), pen)
			pen.Face, pen.Align = picture.Bold, picture.Right
			s.Text(figure, label.At(1, 0.5), pen)
		}
	}
}

// drawMasks draws a grid for each mask of N-Queens, with a line for each row that
// the search has reached, so that the diagonals are seen to slide.
func (p *Page) drawMasks(s *picture.Scene) {
	b := p.run.Subject().(board.Queens)
	state := p.run.Frame().State
	palette := s.Palette
	reached := min(len(state.PathBefore()), b.N-1)
	for row := range b.N {
		path := state.Path[:min(row, reached)]
		masks := b.Masks(search.State{Path: path, Last: search.Step{Kind: search.Choose, Cell: len(path)}})
		for i, mask := range masks {
			area := s.Bounds.Inset(8, 4).Row(i/2, 2, 4).Column(i%2, 2, 8)
			if s.Bounds.W > s.Bounds.H*2 {
				area = s.Bounds.Inset(8, 8).Column(i, len(masks), 8)
				area = area.Inset(0, max(area.H-area.W*1.2, 0)/2)
			}
			title, area := area.CutTop(area.H * 0.15)
			if row == 0 {
				pen := picture.Pen{Face: picture.Bold, Size: title.H * 0.58, Color: palette.Ink, Align: picture.Center}
				s.Text(mask.Label, title.Center(), pen)
			}
			for col, free := range mask.Bits {
				box := board.Fit(area, b.N, true).Box(engine.Square{Row: row, Col: col}).Inset(0.5, 0.5)
				digit := "1"
				ink := palette.Muted
				fill := palette.Page
				switch result := i == len(masks)-1; {
				case row > reached:
					digit = ""
				case free && result:
					ink, fill = palette.OnAccent, palette.Accent
				case result:
					digit = "0"
				case !free:
					digit = "0"
					ink = palette.OnAccent
					fill = palette.Bad
				}
				s.Fill(box, fill)
				s.Text(digit, box.Center(), picture.Pen{Size: box.H * 0.68, Color: ink, Align: picture.Center})
			}
		}
	}
}
