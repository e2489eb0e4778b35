package gui

import (
	"slices"

	"backtrack/engine/picture"
	"backtrack/gui/kit"
)

const headerHeight = 42

// drawHeader shows the tabs, and the tools of the chosen one.
func (w *Window) drawHeader(s *picture.Scene, c *kit.Control) {
	s.Fill(s.Bounds, s.Palette.Card)
	s.Fill(picture.Rect{Y: s.Bounds.H - 1, W: s.Bounds.W, H: 1}, s.Palette.Border)
	choice := kit.Choice{Chosen: w.current, Choose: w.show}
	for _, tab := range w.tabs {
		choice.Labels = append(choice.Labels, tab.title)
	}
	c.Tabs(s, s.Bounds.Inset(10, 0), 15, choice)

	at := s.Bounds.Inset(14, 5)
	at.X = at.Right()
	tools := w.page().Tools()
	if w.workspace() != nil {
		tools = append([]kit.Tool{{Label: "Open", Do: w.askOpen}}, tools...)
	}
	for _, tool := range slices.Backward(tools) {
		button := kit.Button{Label: tool.Label, Style: kit.Flat, Click: tool.Do}
		if tool.Sub != nil {
			button.Style = kit.Dropdown
		}
		at.W = button.Width()
		at.X -= at.W + 2
		under := at
		if tool.Sub != nil {
			button.Click = func() { c.Drop(under, tool.Sub) }
		}
		c.Button(s, at, button)
	}
	if b := w.workspace(); b != nil {
		c.Segments(s, picture.Rect{X: at.X - 290, Y: at.Y, W: 280, H: at.H}, b.Modes())
	}
}
