package inspect

import (
	"slices"

	"fyne.io/fyne/v2"

	"backtrack/engine/board"
	"backtrack/engine/chart"
	"backtrack/engine/picture"
	"backtrack/gui/kit"
	"backtrack/gui/watch"
)

// Heat is the legend of a board that is coloured by how often each cell was
// written, with the hottest cells. It has no background.
type Heat struct {
	kit.Control
	run       *watch.Run
	withBoard func() bool // the page's own board is out of sight
}

func buildHeat(p *Panel) inspector {
	h := &Heat{run: p.run, withBoard: p.Expanded}
	h.Init(p.ui, h, fyne.Size{}, h.draw)
	p.run.Listen(h.Refresh)
	return h
}

// Show colours the run's boards.
func (h *Heat) Show() {
	h.Control.Show()
	h.run.ShowHeat(true)
}

// Hide gives the boards their own colours back.
func (h *Heat) Hide() {
	h.Control.Hide()
	h.run.ShowHeat(false)
}

// Buttons returns the one that finds heat to show.
func (h *Heat) Buttons() []kit.Button { return []kit.Button{link("Explore the search", h.run.Explore)} }

// Actions returns none: the Run menu can explore, and go to a cell's last change.
func (h *Heat) Actions() []kit.Action { return nil }

func (h *Heat) draw(s *picture.Scene) {
	area := s.Bounds.Inset(14, 6)
	heat := board.Heat(h.run.Frame().Record.Heat())
	if h.withBoard() {
		var left picture.Rect
		left, area = area.CutLeft(min(area.H, area.W*0.55))
		h.run.Subject().Draw(s, left.Inset(0, 4), h.run.View())
		area = area.Inset(24, 8)
	}
	if !slices.ContainsFunc(heat, func(count int64) bool { return count > 0 }) {
		h.drawEmpty(s, area)
		return
	}
	chart.Heat{
		Subject: h.run.Subject(), Counts: heat, Steps: h.run.Frame().Record.Frontier().Steps,
		Hovered: func(row picture.Rect, cell int) bool { return h.Part(row, func() { h.run.LastChange(cell) }) },
	}.Draw(s, area)
}

func (h *Heat) drawEmpty(s *picture.Scene, area picture.Rect) {
	text := "The heat map colours the board by how often the search wrote there, which shows where it thrashed."
	if h.run.Explored() && h.run.Frame().Record.Frontier().Last.Kind.Ends() {
		text = "This search ends without a placement, so there is no heat to show."
	}
	pen := picture.Pen{Size: kit.TextSize, Color: s.Palette.Muted, Align: picture.Center}
	s.Paragraph(text, area.Inset(max(area.W-380, 0)/2, 0), pen)
}
