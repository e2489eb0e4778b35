package sudokupage

import (
	"slices"

	"fyne.io/fyne/v2"

	"backtrack/engine/picture"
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

// drag adds every cell that the pointer passes well inside, so that a quick stroke
// skips none and a diagonal one takes no corners.
func (t *cageTool) drag(at, by picture.Point) {
	if !t.stroke || !t.page.caging() || t.page.Run.Midway() {
		return
	}
	size := t.page.puzzle().Size
	lattice, from := t.page.lattice(), at.Add(-by.X, -by.Y)
	samples := 1 + int(from.Distance(at)/3)
	for i := range samples {
		point := from.Towards(at, float32(i+1)/float32(samples))
		square, inside := lattice.SquareAt(point)
		if inside && size.Cell(square) != t.page.cursor &&
			lattice.Box(square).Center().Distance(point) < lattice.Pitch()*0.48 {
			t.move(size.Cell(square), true)
		}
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
