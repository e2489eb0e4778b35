package lesson

import (
	"fmt"

	"backtrack/engine/picture"
	"backtrack/gui/kit"
	"backtrack/gui/lesson/course"
)

// Progress returns a copy of the reader's progress.
func (p *Page) Progress() course.Progress { return p.progress.Clone() }

// SetProgress restores what Progress returned. It does not call OnChange, and
// before the tab is first shown it does no work.
func (p *Page) SetProgress(progress course.Progress) {
	p.progress = progress.Clone()
	if p.view != nil {
		p.load()
	}
}

func (p *Page) changed() {
	if p.OnChange != nil {
		p.OnChange()
	}
}

// drawTally shows how much of the course is done.
func (p *Page) drawTally(s *picture.Scene) {
	s.Fill(s.Bounds, s.Palette.Card)
	done := p.progress.CountDone(p.course)
	area := s.Bounds.Inset(margin, 0)
	pen := picture.Pen{Size: kit.TextSize, Color: s.Palette.Muted}
	s.Fill(picture.Rect{W: s.Bounds.W, H: 1}, s.Palette.Border)
	s.Text(fmt.Sprintf("%d of %d pages and questions done", done, len(p.course.Pages)), area.At(0, 0.36), pen)
	bar := picture.Rect{X: area.X, Y: area.H * 0.6, W: area.W, H: 6}
	kit.DrawProgress(s, bar, float32(done)/float32(len(p.course.Pages)))
}

// forget starts the course again. The reader's own puzzles and program stay.
func (p *Page) forget() {
	p.progress.Done = nil
	p.turnTo(0)
}
