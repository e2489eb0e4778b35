package queenspage

import "backtrack/gui/tab"

// Setup returns the workspace's setup with the cursor.
func (p *Page) Setup() tab.Setup {
	s := p.Workspace.Setup()
	s.Cursor = p.cursor
	return s
}

// SetSetup restores what Setup returned.
func (p *Page) SetSetup(s tab.Setup) {
	p.Workspace.SetSetup(s)
	if max(s.Cursor.Row, s.Cursor.Col) < p.puzzle().N {
		p.point(s.Cursor)
	}
}
