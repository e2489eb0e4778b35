package sudokupage

import (
	"slices"

	"fyne.io/fyne/v2"

	"backtrack/gui/kit"
)

func (t *cageTool) press(cell int, press kit.Press) {
	t.stroke = !press.Secondary
	switch cells := t.current().cells; {
	case press.Secondary:
		t.release(cell)
	case press.Extend && len(cells) > 1 && slices.Contains(cells, cell):
		t.change(func(d *draft) { d.remove(cell) })
		t.stroke = false
	default:
		t.move(cell, press.Extend)
	}
}

func (t *cageTool) typedRune(r rune) {
	if r == '-' {
		t.release(t.page.cursor)
	}
	if r < '0' || r > '9' {
		return
	}
	t.change(func(d *draft) {
		// A digit that takes the sum past any cage's begins it again.
		d.sum = d.sum*10 + int(r-'0')
		if !d.typed || d.sum >= 100 && d.sum > t.page.puzzle().Size.Total() {
			d.sum = int(r - '0')
		}
		d.typed = true
	})
}

func (t *cageTool) typedKey(key fyne.KeyName) {
	switch key {
	case fyne.KeyReturn, fyne.KeyEnter:
		t.enter()
	case fyne.KeyDelete:
		t.delete()
	case fyne.KeyBackspace:
		t.change(func(d *draft) { d.sum, d.typed = d.sum/10, true })
	case fyne.KeyEscape:
		t.setDraft(draft{})
		t.page.CloseSheet()
	}
}
