package problempage

import (
	"slices"

	"fyne.io/fyne/v2"

	"backtrack/engine/board"
	"backtrack/engine/document"
	"backtrack/engine/picture"
	"backtrack/gui/kit"
)

const (
	nudge       = 12 // how far a key moves a node
	unitsToARow = 8  // of the mouse's wheel
	graphMargin = 8
)

// graph is the last problem that compiled, and how it is being looked at.
type graph struct {
	pad      *kit.Pad
	problem  board.Problem
	selected string        // the name of a node, or ""
	grip     picture.Point // from the pointer to the centre of the node that it holds
	firstRow int           // of a table
}

func (g *graph) forget() { *g = graph{pad: g.pad, problem: noProblem()} }

func (g *graph) bounds() picture.Rect { return g.pad.Bounds().Inset(graphMargin, graphMargin) }

func (p *Page) newGraphPad() *kit.Pad {
	pad := kit.NewPad(p.UI, fyne.Size{}, p.draw)
	pad.OnPress = p.press
	pad.OnDrag = func(at, _ picture.Point) { p.move(at.Add(p.graph.grip.X, p.graph.grip.Y)) }
	pad.OnRelease = p.release
	pad.OnScroll = func(_ picture.Point, up float32) { p.scroll(int(-up / unitsToARow)) }
	p.graph.pad = pad
	return pad
}

func (p *Page) subject(solution document.Solution) board.Subject {
	problem := p.graph.problem
	problem.Marks.Solution = solution.Values
	return problem
}

func (p *Page) draw(s *picture.Scene) {
	shown := p.Shown().(board.Problem)
	shown.Positions = p.graph.problem.Positions
	shown.Marks.FirstRow = p.graph.firstRow
	if p.ShowsCursor() {
		shown.Marks.Selected = p.graph.selected
	}
	if sheet, ok := p.Sheet().(*why); ok {
		shown.Marks.Lit = sheet.conflict
	}
	bounds, view := p.graph.bounds(), p.Run.View()
	s.Card(s.Bounds)
	s.Defer(func() { shown.Draw(s, bounds, view) })
}

func (p *Page) press(press kit.Press) {
	g := &p.graph
	name, _ := g.problem.NodeAt(g.bounds(), press.At)
	center, _ := g.problem.NodeCenter(g.bounds(), name)
	g.grip = center.Add(-press.At.X, -press.At.Y)
	p.selectNode(name)
}

func (p *Page) release(_ picture.Point, dragged bool) {
	if variable := p.selectedVariable(); variable >= 0 && !dragged && p.Run.Midway() {
		p.Revisit(variable)
	}
}

// selectedVariable returns the index of the selected variable, or -1.
func (p *Page) selectedVariable() int {
	problem := p.graph.problem
	if i := slices.Index(problem.Nodes(), p.graph.selected); i < len(problem.Variables) {
		return i
	}
	return -1
}

func (p *Page) selectNode(name string) {
	p.graph.selected = name
	p.Pointed()
	p.graph.pad.Refresh()
}

// move puts the centre of the selected node, if there is one, at a point.
func (p *Page) move(to picture.Point) {
	g := &p.graph
	p.arrange(g.problem.Moved(g.bounds(), g.selected, to).Positions)
}

func (p *Page) arrange(positions board.Positions) {
	p.graph.problem.Positions = positions
	p.Run.Redraw(p.graph.problem)
	p.OnChange()
}

func (p *Page) scroll(rows int) {
	g := &p.graph
	g.firstRow = min(max(g.firstRow+rows, 0), g.problem.LastFirstRow(g.bounds()))
	g.pad.Refresh()
}

// steer answers an arrow key.
func (p *Page) steer(key fyne.KeyName) {
	by, arrow := map[fyne.KeyName]picture.Point{
		fyne.KeyUp: {Y: -1}, fyne.KeyDown: {Y: 1}, fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1},
	}[key]
	g := &p.graph
	nodes, onward := g.problem.Nodes(), int(by.X+by.Y)
	center, selected := g.problem.NodeCenter(g.bounds(), g.selected)
	switch {
	case !arrow:
	case len(nodes) == 0:
		p.scroll(onward)
	case !selected:
		p.selectNode(nodes[0])
	case p.UI.Modifiers()&fyne.KeyModifierShift != 0:
		p.move(center.Add(by.X*nudge, by.Y*nudge))
	default:
		p.selectNode(nodes[(slices.Index(nodes, g.selected)+onward+len(nodes))%len(nodes)])
	}
}
