package sudokupage

import (
	"slices"

	"backtrack/gui/tab"
)

// Setup returns the workspace's setup with the cursor, the modes and the draft.
func (p *Page) Setup() tab.Setup {
	s := p.Workspace.Setup()
	s.Cursor = p.puzzle().Size.Square(p.cursor)
	s.Noting = p.noting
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
	p.noting = s.Noting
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
