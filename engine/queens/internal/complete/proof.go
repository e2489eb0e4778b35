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
// can be used. This holds whatever the tolls are; the market only suggests good
// ones, namely how far each price has risen lately.
func (m *market) affordable(live []square) []square {
	budget := roundingMargin
	for i, lines := range m.lines {
		for _, line := range lines {
			m.toll[line], m.proved[line] = m.price[line]-m.proved[line], m.price[line]
			if i >= rising.index() {
				m.toll[line] = max(m.toll[line], 0)
				budget += m.toll[line]
			}
		}
	}
	budget += m.level(live, across) + m.level(live, down)
	kept := 0
	for i, s := range live {
		if m.cost(s) <= budget {
			live[kept], live[i] = s, live[kept]
			kept++
		}
	}
	return live[:kept]
}

func (m *market) cost(s square) float64 {
	t := m.toll
	return t[s.line(across)] + t[s.line(down)] + (t[s.line(rising)] + t[s.line(falling)])
}

// level shifts the toll of each row, or of each column, so that its cheapest
// square costs nothing, and returns the sum of those tolls. A line with no
// square left makes that minus infinity, so that nothing is affordable.
func (m *market) level(live []square, d direction) (sum float64) {
	lines, cheapest := m.lines[d.index()], m.scratch
	for _, line := range lines {
		cheapest[line] = math.Inf(1)
	}
	for _, s := range live {
		if cost := m.cost(s); cost < cheapest[s.line(d)] {
			cheapest[s.line(d)] = cost
		}
	}
	for _, line := range lines {
		m.toll[line] -= cheapest[line]
		sum += m.toll[line]
		cheapest[line] = 0
	}
	return sum
}
