package lesson

import (
	"fmt"
	"maps"
	"slices"

	"backtrack/engine/picture"
	"backtrack/gui/kit"
)

// Progress is what the lesson remembers between starts. It names pages by their
// ids, and ids that the course does not have are kept as they are.
type Progress struct {
	Page   string            `json:"page,omitempty"`   // the page on show
	Done   []string          `json:"done,omitempty"`   // pages read and questions answered
	Inputs map[string]string `json:"inputs,omitempty"` // the reader's own puzzles, by page
}

func (p Progress) clone() Progress {
	return Progress{Page: p.Page, Done: slices.Clone(p.Done), Inputs: maps.Clone(p.Inputs)}
}

// Progress returns a copy of the reader's progress.
func (p *Page) Progress() Progress { return p.progress.clone() }

// SetProgress restores what Progress returned. It does not call OnChange, and
// before the tab is first shown it does no work.
func (p *Page) SetProgress(progress Progress) {
	p.progress = progress.clone()
	if p.view != nil {
		p.load()
	}
}

func (p *Page) changed() {
	if p.OnChange != nil {
		p.OnChange()
	}
}

func (p *Page) done(id string) bool { return slices.Contains(p.progress.Done, id) }

func (p *Page) markDone(id string) {
	if !p.done(id) {
		p.progress.Done = append(p.progress.Done, id)
	}
}

// drawTally shows how much of the course is done.
func (p *Page) drawTally(s *picture.Scene) {
	s.Fill(s.Bounds, s.Palette.Card)
	done := 0
	for _, page := range p.course.Pages {
		if p.done(page.ID) {
			done++
		}
	}
	area := s.Bounds.Inset(margin, 0)
	pen := picture.Pen{Size: kit.TextSize, Color: s.Palette.Muted}
	s.Fill(picture.Rect{W: s.Bounds.W, H: 1}, s.Palette.Border)
	s.Text(fmt.Sprintf("%d of %d pages and questions done", done, len(p.course.Pages)), area.At(0, 0.36), pen)
	kit.DrawProgress(s, picture.Rect{X: area.X, Y: area.H * 0.6, W: area.W, H: 6}, float32(done)/float32(len(p.course.Pages)))
}

// forget starts the course again. The reader's own puzzles stay.
func (p *Page) forget() {
	p.progress.Done = nil
	p.turnTo(0)
}
