package problempage

import "backtrack/gui/tab"

// Setup returns the workspace's setup with the places of the nodes that were moved.
func (p *Page) Setup() tab.Setup {
	s := p.Workspace.Setup()
	s.Positions = p.graph.problem.Positions
	return s
}

// SetSetup restores what Setup returned.
func (p *Page) SetSetup(s tab.Setup) {
	p.Workspace.SetSetup(s)
	p.arrange(s.Positions)
}

// Step returns the step that the search is at, or is waiting to go to.
func (p *Page) Step() int64 { return max(p.resumed, p.Workspace.Step()) }

// GoTo restores what Step returned, once the text is compiled.
func (p *Page) GoTo(step int64) {
	p.resumed = step
	p.whenCompiled(func() { p.Workspace.GoTo(step) })
}
