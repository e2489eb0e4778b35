package board

import (
	"image/color"
	"slices"
	"strconv"

	"backtrack/engine"
	"backtrack/engine/csp"
	"backtrack/engine/picture"
	"backtrack/engine/search"
)

// Problem is a constraint problem as a [Subject]. It is drawn as its constraint
// graph or, if that would be too crowded, as a table of domains.
type Problem struct {
	*csp.Problem
	Positions Positions // of the nodes that do not lie where the layout put them
	Marks     ProblemMarks

	graph *constraintGraph // nil for a table
}

// ProblemMarks are drawn on a problem but are no part of it.
type ProblemMarks struct {
	Solution []int  // each variable's value, counted from 1, or nil
	Lit      []int  // constraints, by index
	Selected string // the name of a node, or ""
	FirstRow int    // how far a table that does not fit is scrolled
}

// NewProblem lays a problem out. That is too slow for the UI thread.
func NewProblem(problem *csp.Problem) Problem {
	return Problem{Problem: problem, graph: newConstraintGraph(problem)}
}

// IsTable reports whether the problem is too large to be drawn as a graph.
func (b Problem) IsTable() bool { return b.graph == nil }

// Strategies implements [Subject].
func (b Problem) Strategies() engine.Offers { return csp.Offers(b.Problem) }

// Tell implements [Subject].
func (b Problem) Tell(_ engine.Strategy, state search.State) string { return b.Problem.Tell(state) }

// ValueName implements [Subject]. Without its variable a value has only a number:
// [csp.Problem.ValueOf] gives its name.
func (b Problem) ValueName(value int) string { return "value " + strconv.Itoa(value) }

// ValueColor returns the colour that a variable's value is named after, if any, and
// an ink that can be read on it.
func (b Problem) ValueColor(cell, value int) (fill, ink color.NRGBA, named bool) {
	return namedColor(b.ValueOf(cell, value))
}

// Extent implements [Subject].
func (b Problem) Extent() Extent { return Extent{Cells: len(b.Variables), Label: "Assigned"} }

// Draw implements [Subject].
func (b Problem) Draw(s *picture.Scene, r picture.Rect, view View) {
	if len(b.Variables) == 0 {
		return
	}
	// The values are the answer, so even a plain drawing has them if it has room.
	const valuesFrom = 240
	view.Plain = view.Plain && min(r.W, r.H) < valuesFrom
	d := newProblemDrawing(b, s, view)
	if b.IsTable() {
		d.drawTable(r)
		return
	}
	d.drawGraph(b.fit(r, view.Plain))
}

// A problemDrawing is one moment of a problem being added to one scene.
type problemDrawing struct {
	Problem
	View
	scene    *picture.Scene
	assigned []int // each variable's value, or 0
	heat     []float32
	moment
}

func newProblemDrawing(b Problem, s *picture.Scene, view View) *problemDrawing {
	d := &problemDrawing{Problem: b, View: view, scene: s, assigned: make([]int, len(b.Variables))}
	d.moment = momentOf(b.Problem, view.State)
	d.heat = view.Heat.Shares(len(b.Variables))
	for i, variable := range b.Variables {
		d.assigned[i] = variable.Given
	}
	if view.State.Last.Kind == search.Start {
		copy(d.assigned, b.Marks.Solution)
	}
	for _, move := range view.State.Path {
		d.assigned[move.Cell] = int(move.Value)
	}
	return d
}

// ring returns the colour that marks a variable, if anything does.
func (d *problemDrawing) ring(variable int) (ring color.NRGBA, marked bool) {
	p, last := d.scene.Palette, d.State.Last
	joins := func(constraint int) bool { return slices.Contains(d.Constraints[constraint].Scope, variable) }
	switch {
	case last.Kind.HasCell() && last.Cell == variable:
		ring, _ = StepColors(p, last.Kind)
		return ring, true
	case slices.Contains(d.blamed, variable), slices.ContainsFunc(d.Marks.Lit, joins):
		return p.Bad, true
	case d.Marks.Selected == d.CellName(variable):
		return p.Accent, true
	default:
		return p.Muted, false
	}
}

// colors returns the fill of a variable's node or row, and the ink of its name.
func (d *problemDrawing) colors(variable int) (fill, ink color.NRGBA) {
	p, value := d.scene.Palette, d.assigned[variable]
	switch {
	case len(d.Heat) > 0:
		return p.Heat(d.heat[variable]), p.Ink
	case value == 0:
		return p.Card, p.Ink
	}
	if fill, ink, named := d.ValueColor(variable, value); named {
		return fill, ink
	}
	return p.AccentSoft, p.Ink
}
