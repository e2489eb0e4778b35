package complete

import "math"

const (
	momentum    = 0.8  // how much of a price's last change is repeated
	settled     = 0.01 // a change of price too small to matter
	extreme     = 1e28 // bounds the weights, so that no product overflows
	proofSweeps = 4    // how many sweeps between attempts at a proof
)

// A relaxation is the puzzle as a linear program, solved by iterative scaling. It
// spreads fractions of queens over the live squares, so that each row and column
// holds one queen in all and no diagonal holds more. Every line has a price, its
// dual variable, and a square's share falls exponentially with the prices of its four.
// A sweep sets each price to what would give its own line the right load.
//
// If even fractions cannot fit, the prices never settle, and the way that they
// keep rising is a proof: see affordable.
type relaxation struct {
	lines [4][]int // those with live squares, in the order of square.lines

	// These are by line.
	price, weight []float64 // a weight is e to the minus price
	last, proved  []float64 // the price before the last sweep, and at the last proof
	toll          []float64
	scratch       []float64 // zero between uses
}

func newRelaxation(n int) *relaxation {
	byLine := func() []float64 { return make([]float64, 6*n) }
	return &relaxation{
		price: byLine(), weight: byLine(),
		last: byLine(), proved: byLine(), toll: byLine(), scratch: byLine(),
	}
}

// share returns how much of a queen is on a square.
func (r *relaxation) share(s square) float64 {
	w := r.weight
	return w[s.line(across)] * w[s.line(down)] * (w[s.line(rising)] * w[s.line(falling)])
}

// settle adjusts the prices, and returns the live squares less those that it
// has proved to be in no solution, which it moves to the back.
func (r *relaxation) settle(live []square, e *effort, sweeps int) []square {
	r.open(live)
	for done := 0; done < sweeps && len(live) > 0; done++ {
		r.anticipate(min(momentum, float64(done)/float64(done+3)))
		for _, d := range [4]direction{falling, rising, down, across} {
			if !e.spend(len(live)) {
				return live
			}
			r.balance(live, d)
		}
		if r.calm() {
			break
		}
		if (done+1)%proofSweeps == 0 {
			live = r.affordable(live)
		}
	}
	return live
}

func (r *relaxation) open(live []square) {
	for i := range r.lines {
		r.lines[i] = r.lines[i][:0]
	}
	for _, s := range live {
		for i, line := range s.lines() {
			if r.scratch[line] == 0 {
				r.scratch[line] = 1
				r.lines[i] = append(r.lines[i], line)
			}
		}
	}
	for _, lines := range r.lines {
		for _, line := range lines {
			r.scratch[line] = 0
			r.last[line] = r.price[line]
			r.proved[line] = r.price[line]
		}
	}
}

// anticipate sets the weights as if the prices had moved a little further.
func (r *relaxation) anticipate(further float64) {
	for _, lines := range r.lines {
		for _, line := range lines {
			price := r.price[line]
			r.weight[line] = math.Exp(further*(r.last[line]-price) - price)
			r.last[line] = price
		}
	}
}

// balance prices the lines of one direction. A diagonal may stay empty, so its
// price never goes below zero.
func (r *relaxation) balance(live []square, d direction) {
	load, heaviest := r.scratch, extreme
	if d >= rising {
		heaviest = 1
	}
	for _, s := range live {
		load[s.line(d)] += r.share(s)
	}
	for _, line := range r.lines[d.index()] {
		weight := min(max(r.weight[line]/load[line], 1/extreme), heaviest)
		r.weight[line] = weight
		r.price[line] = -math.Log(weight)
		load[line] = 0
	}
}

func (r *relaxation) calm() bool {
	for _, line := range r.lines[down.index()] {
		if math.Abs(r.price[line]-r.last[line]) > settled {
			return false
		}
	}
	return true
}
