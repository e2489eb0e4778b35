package gui

import (
	"fyne.io/fyne/v2"

	"backtrack/engine/picture"
	"backtrack/gui/kit"
)

const (
	headerHeight = 44
	headerMargin = 10
	// modesWidth lets the modes' segments be equal, where there is room.
	modesWidth = 330
)

// A header shows the tabs, and the modes and the tools of the chosen one.
type header struct {
	*fyne.Container
	tabs, modes, tools *kit.Buttons
}

func (w *Window) newHeader() *header {
	h := &header{
		tabs:  kit.NewPageTabs(w.UI, w.tabChoice),
		modes: kit.NewSegments(w.UI, w.modeChoice),
		tools: kit.NewButtons(w.UI, picture.Right, w.toolButtons),
	}
	least := func() fyne.Size { return fyne.NewSize(0, headerHeight) }
	row := kit.Arranged(least, h.arrange, h.tabs, h.modes, h.tools)
	h.Container = kit.OnCard(w.UI, kit.Column(0, row, row, kit.NewRule(w.UI)))
	return h
}

// arrange squeezes all three parts alike if the window is narrow.
func (h *header) arrange(room picture.Rect) {
	room = room.Inset(headerMargin, 0)
	tabs, tools := h.tabs.MinSize().Width, h.tools.MinSize().Width
	modes, gaps := h.modes.MinSize().Width, float32(2*kit.Gap)
	modes = max(modes, min(modesWidth, room.W-tabs-tools-gaps))
	squeeze := min(1, (room.W-gaps)/(tabs+modes+tools))
	left, rest := room.CutLeft(tabs * squeeze)
	rest, right := rest.CutLeft(rest.W - tools*squeeze)
	middle := rest.Inset(kit.Gap, (room.H-kit.ButtonHeight)/2)
	_, middle = middle.CutLeft(middle.W - modes*squeeze)
	kit.Place(h.tabs, left)
	kit.Place(h.modes, middle)
	kit.Place(h.tools, right)
}

func (w *Window) tabChoice() kit.Choice {
	choice := kit.Choice{Chosen: w.current, Choose: w.show}
	for _, tab := range w.tabs {
		choice.Labels = append(choice.Labels, tab.title)
	}
	return choice
}

func (w *Window) modeChoice() kit.Choice {
	if b := w.workspace(); b != nil {
		return b.Modes()
	}
	return kit.Choice{}
}

func (w *Window) toolButtons() (buttons []kit.Button) {
	for _, tool := range w.page().Tools() {
		buttons = append(buttons, kit.Button{Label: tool.Label, Style: kit.Flat, Click: tool.Do, Menu: tool.Sub})
	}
	return buttons
}
