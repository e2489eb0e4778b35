package complete

import "math"

// roundingMargin is far more than rounding can add up to over all the lines.
const roundingMargin = 1e-6

// affordable moves the live squares that can be in no solution to the back, and
// returns the rest.
//
// Put any toll on each row and column, and any that is not negative on each
// diagonal. The queens of a solution use every row and column once and no
// diagonal twice, so together they pay no more than the sum of all the tolls.
// If no square costs less than nothing, then none that costs more than that sum
// can be used. This holds whatever the tolls are; the relaxation only suggests good
// ones, namely how far each price has risen lately.
func (r *relaxation) affordable(live []square) []square {
	budget := roundingMargin
	for i, lines := range r.lines {
		for _, line := range lines {
			r.toll[line], r.proved[line] = r.price[line]-r.proved[line], r.price[line]
			if i >= rising.index() {
				r.toll[line] = max(r.toll[line], 0)
				budget += r.toll[line]
			}
		}
	}
	budget += r.level(live, across) + r.level(live, down)
	kept := 0
	for i, s := range live {
		if r.cost(s) <= budget {
			live[kept], live[i] = s, live[kept]
			kept++
		}
	}
	return live[:kept]
}

func (r *relaxation) cost(s square) float64 {
	t := r.toll
	return t[s.line(across)] + t[s.line(down)] + (t[s.line(rising)] + t[s.line(falling)])
}

// level shifts the toll of each row, or of each column, so that its cheapest
// square costs nothing, and returns the sum of those tolls. A line with no
// square left makes that minus infinity, so that nothing is affordable.
func (r *relaxation) level(live []square, d direction) (sum float64) {
	lines, cheapest := r.lines[d.index()], r.scratch
	for _, line := range lines {
		cheapest[line] = math.Inf(1)
	}
	for _, s := range live {
		if cost := r.cost(s); cost < cheapest[s.line(d)] {
			cheapest[s.line(d)] = cost
		}
	}
	for _, line := range lines {
		r.toll[line] -= cheapest[line]
		sum += r.toll[line]
		cheapest[line] = 0
	}
	return sum
}
