package lesson

import "backtrack/gui/kit"

// Typing implements kit.Page.
func (p *Page) Typing() []kit.KeyUse {
	return []kit.KeyUse{{Keys: "Left, Right", Does: "Turn the page"}}
}
