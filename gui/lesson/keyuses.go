package lesson

import "backtrack/gui/kit"

// Typing implements kit.Page.
func (p *Page) Typing() []kit.KeyUse {
	if p.course != nil && p.page().Game && !p.presenting() {
		return []kit.KeyUse{{Keys: "Arrows", Does: "Move the selection"}, {Keys: "1–9", Does: "Make a move"}}
	}
	return []kit.KeyUse{{Keys: "Left, Right", Does: "Turn the page"}, {Keys: "1–9", Does: "Choose an option"}}
}
