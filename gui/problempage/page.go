// Package problempage is the Problems tab: the text of a constraint problem, beside
// its graph.
package problempage

import (
	"backtrack/engine/board"
	"backtrack/engine/csp"
	"backtrack/engine/document"
	"backtrack/gui/kit"
	"backtrack/gui/tab"
	"backtrack/gui/workspace"
)

// A Page edits, solves and explains one problem.
type Page struct {
	*workspace.Workspace
	editor  *editor
	graph   graph
	build   build
	keys    int   // counts those typed, so that a timer can tell a pause
	resumed int64 // the step to go to once the text is compiled
}

// New returns a page for the document. It runs none of the text until Wake.
func New(ui *kit.UI, doc document.Document) *Page {
	p := &Page{}
	p.graph.problem = noProblem()
	p.Workspace = workspace.NewShowing(ui, doc, p.graph.problem)
	p.editor = newEditor(ui, newField(ui, p.Undo, p.Redo), p.typed)
	p.editor.show(doc.Source)
	p.Assemble(workspace.Parts{
		Board: p.newGraphPad(), Pad: kit.Column(0, nil), Panels: workspace.Panels{Edit: p.editor.content},
		Oblong: true, Subject: p.subject, Obstacle: p.obstacle, Judge: p.judge, Offers: p.offers,
		Changed: p.changed, ModeChanged: p.modeChanged, Settle: p.settle, Line: p.line,
	})
	return p
}

func noProblem() board.Problem { return board.NewProblem(&csp.Problem{}) }

// Wake lets the page compile its text. Call it when the tab is shown.
func (p *Page) Wake() {
	if !p.build.awake {
		p.build.awake = true
		p.Reconsider()
	}
}

func (p *Page) changed(before document.Document, cause tab.Cause) {
	p.CloseSheet()
	p.editor.show(p.Document().Source)
	if !p.editor.lines.Visible() {
		p.leaveText()
	}
	p.resumed = 0
	if cause == tab.Loaded {
		p.build = build{awake: p.build.awake, loaded: true}
		p.graph.forget()
		p.editor.mark(0, "")
		p.editor.goTo(1)
	} else if before.Source != p.Document().Source {
		p.build.current = false
		p.build.waiting = nil
	}
}

func (p *Page) modeChanged(tab.Mode) {
	if p.Mode() != tab.Edit {
		p.leaveText()
	}
}

func (p *Page) line() (line, remark string) { return p.Document().Source, "Copied the problem's text." }
