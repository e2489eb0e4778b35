package sudokupage

import "backtrack/gui/kit"

// Typing implements kit.Page.
func (p *Page) Typing() []kit.KeyUse {
	zoom := kit.KeyUse{Keys: "+ and −", Does: "Zoom a large grid"}
	if p.playing() {
		return []kit.KeyUse{
			{Keys: "Arrows", Does: "Move the selection"},
			{Keys: "Shift+arrows", Does: "Select several cells"},
			{Keys: "1–9, A–P", Does: "Enter a digit, a mark or a colour"},
			{Keys: "Shift+1–9", Does: "Make a note"},
			{Keys: "/", Does: "Switch between digits and notes"},
			{Keys: "Delete, Backspace", Does: "Erase"},
			{Keys: "Enter, Escape", Does: "Take the hint, or close it"},
			zoom,
		}
	}
	if p.caging() {
		return []kit.KeyUse{
			{Keys: "Arrows", Does: "Move the selection"},
			{Keys: "Shift+arrows", Does: "Add cells to the cage"},
			{Keys: "0–9", Does: "Type the cage's sum"},
			{Keys: "Enter, Escape", Does: "Commit the cage, or drop it"},
			{Keys: "−", Does: "Take the cell out of its cage"},
		}
	}
	return []kit.KeyUse{
		{Keys: "Arrows", Does: "Move the selection"},
		{Keys: "1–9, A–P", Does: "Enter a digit"},
		{Keys: "0 or .", Does: "Leave the cell empty"},
		{Keys: "Delete", Does: "Clear the cell"},
		{Keys: "Backspace", Does: "Clear it, or else the one before"},
		{Keys: "/", Does: "Switch between digits and notes"},
		zoom,
	}
}
