package queenspage

import "backtrack/gui/kit"

// Typing implements kit.Page.
func (p *Page) Typing() []kit.KeyUse {
	return []kit.KeyUse{
		{Keys: "Arrows", Does: "Move the selection"},
		{Keys: "Enter or Q", Does: "Place or lift a queen"},
		{Keys: "1–9", Does: "Put the row's queen in that column"},
		{Keys: "+ and −", Does: "Zoom in and out"},
	}
}
