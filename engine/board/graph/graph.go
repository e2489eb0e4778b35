// Package graph lays out small graphs in a square, with few crossings.
//
// The method is Davidson and Harel's: nodes are moved at random, and a move is
// kept unless it makes the drawing worse by more than a threshold, which sinks to
// nothing. It is seeded and uses whole numbers, so a graph has the same layout on
// every computer.
package graph

import (
	"math/rand/v2"
	"slices"
)

// Side is the side of the square. Coordinates run from 0 to Side.
const Side = 1000

const (
	// Small graphs are laid out up to mostAttempts times, while their work, which is
	// the square of their nodes and edges, adds up to less than budget.
	mostAttempts, budget = 6, 6000
	rounds               = 60
	movesPerNode         = 10
)

// A Point is where a node lies.
type Point struct{ X, Y int }

// An Edge joins two nodes, which are numbered from 0.
type Edge struct{ From, To int }

// Slots returns how many nodes fit side by side in a layout of so many.
func Slots(nodes int) int {
	slots := 4
	for 2*slots*slots < 3*nodes {
		slots++
	}
	return slots
}

// Spacing returns how far apart any two of so many nodes are at least, either
// across or down.
func Spacing(nodes int) int { return Side / (Slots(nodes) - 1) }

// Layout returns a point for each node. Its time grows with the square of the
// number of edges.
func Layout(nodes int, edges []Edge) []Point {
	var best []Point
	var least int64
	size := nodes + len(edges)
	attempts := min(1+budget/(1+size*size), mostAttempts)
	for attempt := range uint64(attempts) {
		d := newDrawing(nodes, edges)
		d.anneal(rand.New(rand.NewPCG(attempt, 1)))
		if cost := d.total(); best == nil || cost < least {
			best, least = d.points, cost
		}
	}
	return centered(best)
}

// A drawing is a layout that is being improved.
type drawing struct {
	points   []Point
	edges    []Edge
	incident [][]Edge // of each node
	spacing  int
}

// newDrawing puts the nodes in rows.
func newDrawing(nodes int, edges []Edge) *drawing {
	d := &drawing{edges: edges, incident: make([][]Edge, nodes), spacing: Spacing(nodes)}
	slots := Slots(nodes)
	for node := range nodes {
		d.points = append(d.points, Point{node % slots * d.spacing, node / slots * d.spacing})
	}
	for _, edge := range edges {
		d.incident[edge.From] = append(d.incident[edge.From], edge)
		d.incident[edge.To] = append(d.incident[edge.To], edge)
	}
	return d
}

func (d *drawing) anneal(random *rand.Rand) {
	for left := rounds - 1; left >= 0; left-- {
		threshold := int64(crossingCost * left * left * left / (rounds * rounds * rounds))
		reach := 15 + Side*left*left/(rounds*rounds)
		nudge := func(from int) int { return min(max(from+random.IntN(2*reach+1)-reach, 0), Side) }
		for move := range movesPerNode * len(d.points) {
			node := move % len(d.points)
			d.try(node, Point{nudge(d.points[node].X), nudge(d.points[node].Y)}, threshold)
		}
	}
}

// try moves a node to a point, or swaps it with a node that is in the way there,
// unless that costs more than a threshold.
func (d *drawing) try(node int, to Point, threshold int64) {
	from := d.points[node]
	if other, found := d.inTheWay(node, to); found {
		before := d.cost(node) + d.cost(other)
		d.points[node], d.points[other] = d.points[other], from
		if d.cost(node)+d.cost(other) > before+threshold {
			d.points[node], d.points[other] = from, d.points[node]
		}
		return
	}
	before := d.cost(node)
	d.points[node] = to
	if d.cost(node) > before+threshold {
		d.points[node] = from
	}
}

// inTheWay returns another node that is too close to a point.
func (d *drawing) inTheWay(node int, at Point) (other int, found bool) {
	for other, p := range d.points {
		if other != node && max(p.X-at.X, at.X-p.X, p.Y-at.Y, at.Y-p.Y) < d.spacing {
			return other, true
		}
	}
	return 0, false
}

// centered stretches a layout to the edges of the square, by half at most.
func centered(points []Point) []Point {
	xs, ys := make([]int, len(points)), make([]int, len(points))
	for i, p := range points {
		xs[i], ys[i] = p.X, p.Y
	}
	stretch := func(v int, all []int) int {
		low, span := slices.Min(all), slices.Max(all)-slices.Min(all)
		wanted := min(span*3/2, Side)
		return (Side-wanted)/2 + (v-low)*wanted/max(span, 1)
	}
	for i, p := range points {
		points[i] = Point{stretch(p.X, xs), stretch(p.Y, ys)}
	}
	return points
}
