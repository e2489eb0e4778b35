package board

import (
	"maps"
	"slices"
	"strings"

	"backtrack/engine/board/graph"
	"backtrack/engine/csp"
	"backtrack/engine/picture"
)

// A problem with more than these is drawn as a table.
const mostVariables, mostNodes, mostEdges = 30, 42, 90

// Positions say where nodes lie, in shares of the drawing's width and height. A
// variable's node has its name, and that of a constraint on more than two has their
// names in brackets, so positions outlast changes to the problem.
type Positions map[string]picture.Point

// A constraintGraph has a node for each variable, in their order, and then one for
// each set of more than two variables that has a constraint.
type constraintGraph struct {
	nodes []node
	edges []edge
}

type node struct {
	name  string
	at    picture.Point
	scope []int // of a constraint; nil for a variable
}

type edge struct {
	graph.Edge
	scope []int // sorted
}

// drawnScope returns the variables that a constraint is drawn as joining, in order, each once.
func drawnScope(c csp.Constraint) []int {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(c.Scope, c.Group))))
}

// newConstraintGraph returns the graph, laid out, or nil if it is too large.
func newConstraintGraph(problem *csp.Problem) *constraintGraph {
	if len(problem.Variables) > mostVariables {
		return nil
	}
	g := &constraintGraph{}
	for _, variable := range problem.Variables {
		g.nodes = append(g.nodes, node{name: variable.Name})
	}
	for _, constraint := range problem.Constraints {
		g.join(drawnScope(constraint))
		if len(g.nodes) > mostNodes || len(g.edges) > mostEdges {
			return nil
		}
	}
	var edges []graph.Edge
	for _, e := range g.edges {
		edges = append(edges, e.Edge)
	}
	for i, at := range graph.Layout(len(g.nodes), edges) {
		g.nodes[i].at = picture.Pt(float32(at.X)/graph.Side, float32(at.Y)/graph.Side)
	}
	return g
}

// join connects some variables, unless a constraint on just those already does.
func (g *constraintGraph) join(scope []int) {
	switch {
	case len(scope) < 2, slices.ContainsFunc(g.edges, func(e edge) bool { return slices.Equal(e.scope, scope) }):
	case len(scope) == 2:
		g.edges = append(g.edges, edge{graph.Edge{From: scope[0], To: scope[1]}, scope})
	default:
		var names []string
		for _, variable := range scope {
			names = append(names, g.nodes[variable].name)
			g.edges = append(g.edges, edge{graph.Edge{From: variable, To: len(g.nodes)}, scope})
		}
		g.nodes = append(g.nodes, node{name: "(" + strings.Join(names, ", ") + ")", scope: scope})
	}
}

// A graphFit is where a graph's nodes lie in a rectangle.
type graphFit struct {
	field   picture.Rect // what their centres range over
	slot    picture.Rect // the room of a node and its values, around the origin
	radius  float32
	centers []picture.Point
}

func (b Problem) fit(r picture.Rect, plain bool) graphFit {
	if plain {
		r = r.Square()
	}
	r = r.Inset(r.W/100, r.H/100)
	slots := float32(graph.Slots(len(b.graph.nodes)))
	width, height := r.W/slots, r.H/(slots+0.4) // the top row may have its values above it
	f := graphFit{radius: min(width, height) * 0.26}
	f.slot = picture.Rect{X: -width / 2, Y: -f.radius * 1.1, W: width, H: height}
	f.field = r.Inset(width/2, height*0.7)
	if plain {
		f.radius *= 1.5
		f.field = r.Inset(width/2, width/2)
	}
	for _, n := range b.graph.nodes {
		at, moved := b.Positions[n.name]
		if !moved {
			at = n.at
		}
		f.centers = append(f.centers, f.field.At(share(at.X), share(at.Y)))
	}
	return f
}

func share(v float32) float32 { return min(max(v, 0), 1) }

// namePen returns the pen for the variables' names, at its largest.
func (f graphFit) namePen() picture.Pen {
	return picture.Pen{Face: picture.Bold, Size: max(f.radius*0.55, min(f.radius*0.8, 12)), Align: picture.Center}
}

// box returns the bounds of a node. A variable's is a circle, drawn out to hold a long name.
func (f graphFit) box(n node, center picture.Point) picture.Rect {
	if n.scope != nil {
		return picture.Around(center, f.radius*0.6)
	}
	width := min(f.namePen().Width(n.name)+f.radius*0.6, f.slot.W*0.94)
	return picture.Around(center, 2*f.radius).Inset(min(f.radius-width/2, 0), 0)
}

// Nodes returns the names of the nodes, the variables first. A table has none.
func (b Problem) Nodes() (names []string) {
	if b.IsTable() {
		return nil
	}
	for _, n := range b.graph.nodes {
		names = append(names, n.name)
	}
	return names
}

// NodeCenter returns where Draw puts the named node in a rectangle.
func (b Problem) NodeCenter(r picture.Rect, name string) (center picture.Point, found bool) {
	i := slices.Index(b.Nodes(), name)
	if i < 0 {
		return picture.Point{}, false
	}
	return b.fit(r, false).centers[i], true
}

// NodeAt returns the name of the node at a point, when the problem is drawn in a rectangle.
func (b Problem) NodeAt(r picture.Rect, at picture.Point) (name string, found bool) {
	if b.IsTable() {
		return "", false
	}
	const slack = 4
	f := b.fit(r, false)
	for i, n := range slices.Backward(b.graph.nodes) {
		if f.box(n, f.centers[i]).Inset(-slack, -slack).Contains(at) {
			return n.name, true
		}
	}
	return "", false
}

// Moved returns the problem with a node's centre at a point, or as near as keeps it
// in the rectangle. The Positions of the original do not change.
func (b Problem) Moved(r picture.Rect, name string, to picture.Point) Problem {
	if !slices.Contains(b.Nodes(), name) || r.W <= 0 || r.H <= 0 {
		return b
	}
	field := b.fit(r, false).field
	positions := Positions{}
	maps.Copy(positions, b.Positions)
	positions[name] = picture.Pt(share((to.X-field.X)/field.W), share((to.Y-field.Y)/field.H))
	b.Positions = positions
	return b
}
