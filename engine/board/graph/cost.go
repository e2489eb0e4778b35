package graph

// What each blemish costs. Distances are measured in spacings.
const (
	lengthCost   = 1000  // an edge, times the square of its length
	crowdingCost = 5000  // two nodes, over the square of their distance
	crossingCost = 20000 // two edges that cross
	grazingCost  = 90000 // an edge through the middle of a node; less if it is further off
)

func (d *drawing) total() (sum int64) {
	for node := range d.points {
		sum += d.cost(node)
	}
	return sum
}

// cost adds up the blemishes that moving a node could change.
func (d *drawing) cost(node int) (sum int64) {
	at, unit := d.points[node], int64(d.spacing*d.spacing)
	for other, p := range d.points {
		if other != node {
			sum += crowdingCost * unit / dot(at, p, p)
		}
	}
	for _, edge := range d.edges {
		sum += d.grazing(edge, node)
	}
	for _, own := range d.incident[node] {
		from, to := d.points[own.From], d.points[own.To]
		sum += lengthCost * dot(from, to, to) / unit
		for other := range d.points {
			sum += d.grazing(own, other)
		}
		for _, edge := range d.edges {
			if Cross(from, to, d.points[edge.From], d.points[edge.To]) {
				sum += crossingCost
			}
		}
	}
	return sum
}

// grazing returns the cost of an edge that passes within half a spacing of a node.
func (d *drawing) grazing(edge Edge, node int) int64 {
	from, to := d.points[edge.From], d.points[edge.To]
	at := d.points[node]
	if dot(at, from, to) >= int64(d.spacing*d.spacing/4) { // too far, by a quick test
		return 0
	}
	if dot(from, to, at) <= 0 || dot(to, from, at) <= 0 {
		return 0
	}
	area := turn(from, to, at)
	clearance := dot(from, to, to) * int64(d.spacing*d.spacing) / 4
	if area*area >= clearance {
		return 0
	}
	return grazingCost * (clearance - area*area) / clearance
}

// Cross reports whether the lines from a to b and from c to d cross between their ends.
func Cross(a, b, c, d Point) bool {
	return turn(a, b, c)*turn(a, b, d) < 0 && turn(c, d, a)*turn(c, d, b) < 0
}

// dot returns the dot product of the vectors from o to a and to b.
func dot(o, a, b Point) int64 { return int64((a.X-o.X)*(b.X-o.X) + (a.Y-o.Y)*(b.Y-o.Y)) }

// turn returns their cross product, whose sign says on which side of the first b lies.
func turn(o, a, b Point) int64 { return int64((a.X-o.X)*(b.Y-o.Y) - (a.Y-o.Y)*(b.X-o.X)) }
