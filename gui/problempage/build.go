package problempage

import (
	"context"
	"errors"
	"strconv"
	"time"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/csp/script"
	"backtrack/engine/document"
	"backtrack/engine/sudoku"
	"backtrack/engine/words"
	"backtrack/gui/kit"
	"backtrack/gui/tab"
	"backtrack/gui/workspace"
)

// build is how far the document's text has got on its way to a graph.
type build struct {
	awake    bool
	loaded   bool              // the text was opened rather than typed
	current  bool              // compiled, the graph and the mistake are those of the text as it is
	compiled document.Document // the last that compiled
	mistake  *script.Error
	waiting  func() // to do once the text is compiled
}

// judge returns the work of compiling the text, laying its graph out and solving it.
// All of that runs the person's code or may be slow, so none is done on the UI thread.
func (p *Page) judge() func(context.Context, func(workspace.Finding)) {
	doc, known := p.Document(), p.build
	return func(ctx context.Context, deliver func(workspace.Finding)) {
		if !known.awake || known.current && known.mistake != nil {
			return
		}
		compiled := known.compiled
		var err error
		if !known.current {
			compiled, err = p.compile(ctx, doc)
		}
		if err == nil {
			err = solve(ctx, compiled, deliver)
		}
		if err != nil {
			p.post(ctx, func() { p.reject(err) })
		}
	}
}

// post runs a function on the UI thread, unless the work has been cancelled by then.
func (p *Page) post(ctx context.Context, do func()) {
	p.UI.Post(func() {
		if ctx.Err() == nil {
			do()
		}
	})
}

func (p *Page) compile(ctx context.Context, doc document.Document) (document.Document, error) {
	compiled, err := doc.Compile(ctx)
	if err != nil {
		return compiled, err
	}
	problem := compiled.Subject(document.Solution{}).(board.Problem)
	p.post(ctx, func() { p.adopt(compiled, problem) })
	return compiled, nil
}

func solve(ctx context.Context, compiled document.Document, deliver func(workspace.Finding)) error {
	start := time.Now()
	answer, err := compiled.Solve(ctx, sudoku.Prove)
	if err != nil {
		return err
	}
	problem := compiled.Compiled
	deliver(workspace.Finding{
		Answer: answer, Took: time.Since(start),
		Detail: words.Of(len(problem.Variables), "variable") + ", " + words.Of(len(problem.Constraints), "constraint"),
	})
	return nil
}

// adopt shows a problem that has compiled. Nodes that were moved stay where they are.
func (p *Page) adopt(compiled document.Document, problem board.Problem) {
	waiting := p.build.waiting
	p.build = build{awake: true, current: true, compiled: compiled}
	p.resumed = 0
	problem.Positions = p.graph.problem.Positions
	p.graph.problem = problem
	p.editor.mark(0, "")
	p.Run.Load(problem)
	p.RefreshSheet()
	p.UI.MenusChanged()
	if waiting != nil {
		waiting()
	}
}

// reject shows a mistake, and leaves the graph as it is.
func (p *Page) reject(err error) {
	mistake, placed := errors.AsType[*script.Error](err)
	if !placed {
		mistake = &script.Error{Message: err.Error()}
	}
	opened := p.build.loaded
	p.build = build{awake: true, current: true, mistake: mistake}
	p.resumed = 0
	message := kit.Sentence(mistake.Message)
	if mistake.Line > 0 {
		message = "Line " + strconv.Itoa(mistake.Line) + ": " + mistake.Message + "."
	}
	if opened {
		p.SetMode(tab.Edit)
		p.editor.goTo(mistake.Line)
	}
	p.editor.mark(mistake.Line, message)
	p.Run.Reset()
	p.RefreshSheet()
}

// whenCompiled does something as soon as the graph is that of the text.
func (p *Page) whenCompiled(do func()) {
	p.settle()
	switch {
	case !p.build.current:
		p.build.waiting = do
		p.Reconsider() // the work may have been stopped
	case p.build.mistake != nil:
		p.UI.Say("The text has a mistake. Mend that first.")
	default:
		do()
	}
}

func (p *Page) obstacle() *workspace.Obstacle {
	mistake := p.build.mistake
	if mistake == nil || !p.build.current {
		return nil
	}
	o := &workspace.Obstacle{
		Title: "A mistake in the text", Detail: "the graph appears once it is mended", Tone: kit.Bad,
		Buttons: []kit.Button{{Label: "Go to it", Click: func() { p.editLine(mistake.Line) }}},
	}
	if mistake.Line > 0 {
		o.Title = "A mistake on line " + strconv.Itoa(mistake.Line)
	}
	if len(p.graph.problem.Variables) > 0 {
		o.Detail = "the graph is the last good one"
	}
	return o
}

func (p *Page) offers(finding workspace.Finding) []kit.Button {
	if finding.Verdict != engine.None || p.Sheet() != nil {
		return nil
	}
	return []kit.Button{{Label: "Why not?", Click: p.explain}}
}
