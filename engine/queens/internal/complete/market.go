package complete

import "math"

const (
	momentum    = 0.8  // how much of a price's last change is repeated
	settled     = 0.01 // a change of price too small to matter
	extreme     = 1e28 // bounds the weights, so that no product overflows
	proofSweeps = 4    // how many sweeps between attempts at a proof
)

// A market spreads fractions of queens over the live squares, so that each row
// and column holds one queen in all and no diagonal holds more. Every line has a
// price, and a square's share falls exponentially with the prices of its four.
// A sweep sets each price to what would give its own line the right load.
//
// If even fractions cannot fit, the prices never settle, and the way that they
// keep rising is a proof: see affordable.
type market struct {
	lines [4][]int // those with live squares, in the order of square.lines

	// These are by line.
	price, weight []float64 // a weight is e to the minus price
	last, proved  []float64 // the price before the last sweep, and at the last proof
	toll          []float64
	scratch       []float64 // zero between uses
}

func newMarket(n int) *market {
	byLine := func() []float64 { return make([]float64, 6*n) }
	return &market{price: byLine(), weight: byLine(), last: byLine(), proved: byLine(), toll: byLine(), scratch: byLine()}
}

// share returns how much of a queen is on a square.
func (m *market) share(s square) float64 {
	w := m.weight
	return w[s.line(across)] * w[s.line(down)] * (w[s.line(rising)] * w[s.line(falling)])
}

// settle adjusts the prices, and returns the live squares less those that it
// has proved to be in no solution, which it moves to the back.
func (m *market) settle(live []square, e *effort, sweeps int) []square {
	m.open(live)
	for done := 0; done < sweeps && len(live) > 0; done++ {
		m.anticipate(min(momentum, float64(done)/float64(done+3)))
		for _, d := range [4]direction{falling, rising, down, across} {
			if !e.spend(len(live)) {
				return live
			}
			m.balance(live, d)
		}
		if m.calm() {
			break
		}
		if (done+1)%proofSweeps == 0 {
			live = m.affordable(live)
		}
	}
	return live
}

func (m *market) open(live []square) {
	for i := range m.lines {
		m.lines[i] = m.lines[i][:0]
	}
	for _, s := range live {
		for i, line := range s.lines() {
			if m.scratch[line] == 0 {
				m.scratch[line] = 1
				m.lines[i] = append(m.lines[i], line)
			}
		}
	}
	for _, lines := range m.lines {
		for _, line := range lines {
			m.scratch[line], m.last[line], m.proved[line] = 0, m.price[line], m.price[line]
		}
	}
}

// anticipate sets the weights as if the prices had moved a little further.
func (m *market) anticipate(further float64) {
	for _, lines := range m.lines {
		for _, line := range lines {
			price := m.price[line]
			m.weight[line], m.last[line] = math.Exp(further*(m.last[line]-price)-price), price
		}
	}
}

// balance prices the lines of one direction. A diagonal may stay empty, so its
// price never goes below zero.
func (m *market) balance(live []square, d direction) {
	load, heaviest := m.scratch, extreme
	if d >= rising {
		heaviest = 1
	}
	for _, s := range live {
		load[s.line(d)] += m.share(s)
	}
	for _, line := range m.lines[d.index()] {
		weight := min(max(m.weight[line]/load[line], 1/extreme), heaviest)
		m.weight[line], m.price[line], load[line] = weight, -math.Log(weight), 0
	}
}

func (m *market) calm() bool {
	for _, line := range m.lines[down.index()] {
		if math.Abs(m.price[line]-m.last[line]) > settled {
			return false
		}
	}
	return true
}
