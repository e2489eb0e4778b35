package sudokupage

import (
	"slices"

	"backtrack/engine/play"
	"backtrack/gui/tab"
)

// Setup returns the workspace's setup with the cursor, the modes and the draft.
func (p *Page) Setup() tab.Setup {
	s := p.Workspace.Setup()
	s.Cursor = p.puzzle().Size.Square(p.cursor)
	s.Noting = p.noting
	s.Hand = p.game.Hand
	s.Zoom = p.zoom
	if t := p.cages; t != nil {
		s.Digits = t.digits
		s.Draft = tab.Draft{
			Cells:    slices.Clone(t.draft.cells),
			Sum:      t.draft.sum,
			Original: t.draft.original,
			Typed:    t.draft.typed,
		}
	}
	return s
}

// SetSetup restores what Setup returned, apart from what does not fit the document.
func (p *Page) SetSetup(s tab.Setup) {
	p.Workspace.SetSetup(s)
	size := p.puzzle().Size
	if max(s.Cursor.Row, s.Cursor.Col) < int(size) {
		p.cursor = size.Cell(s.Cursor)
	}
	p.noting = s.Noting && !p.playing()
	p.setZoom(s.Zoom.Within(int(size)))
	if s.Hand.Fits(size) {
		p.game.Hand = s.Hand
	}
	if len(s.Hand.Selection) == 0 && s.Noting { // version 1 of the autosave has no hand
		p.game.Tool = play.Note
	}
	p.game.Select(p.cursor, true)
	p.game.timer.stop()
	if t := p.cages; t != nil {
		t.digits = s.Digits
		d := draft{
			cells:    slices.Clone(s.Draft.Cells),
			sum:      s.Draft.Sum,
			original: s.Draft.Original,
			typed:    s.Draft.Typed,
		}
		if d.applied(p.puzzle()).Validate() == nil {
			t.setDraft(d)
		}
	}
	p.refresh()
}
