package lesson

import (
	"maps"

	"fyne.io/fyne/v2"
)

// Parts returns the room of the page on show, and what is visible in it, by name.
func (p *Page) Parts() (room fyne.Size, parts map[string]fyne.CanvasObject) {
	v := p.view
	parts = map[string]fyne.CanvasObject{
		"reader": v.reader.content, "buttons": v.buttons, "options": v.options.content, "bar": v.bar.content,
		"board": v.board, "panel": v.panel, "counters": v.counters, "narration": v.narration,
		"caption": v.caption, "pad": v.pad.content,
	}
	maps.DeleteFunc(parts, func(_ string, o fyne.CanvasObject) bool { return !o.Visible() })
	return v.body.Size(), parts
}

// Turn shows a page.
func (p *Page) Turn(index int) { p.show(index) }
