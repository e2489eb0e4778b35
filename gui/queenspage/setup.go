package queenspage

import "backtrack/gui/workspace"

// Setup returns the bench's setup with the cursor.
func (p *Page) Setup() workspace.Setup {
	s := p.Bench.Setup()
	s.Cursor = p.cursor
	return s
}

// SetSetup restores what Setup returned.
func (p *Page) SetSetup(s workspace.Setup) {
	p.Bench.SetSetup(s)
	if max(s.Cursor.Row, s.Cursor.Col) < p.puzzle().N {
		p.point(s.Cursor)
	}
}
