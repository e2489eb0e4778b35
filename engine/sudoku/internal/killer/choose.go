package killer

const (
	// A cell's heat starts cold, rises with each guess in it that fails, and
	// loses a quarter of its rise every coolEvery failures.
	cold      = 64
	coolEvery = 1024

	// A sum pulls its cells by its weight over its doubt, which is baseDoubt
	// and eight for each bit that its cells have left to decide.
	cageWeight     = 700 << 8
	equationWeight = 1000 << 8
	baseDoubt      = 10
	basePull       = 256
)

// A puller is the cells of a cage or an equation.
type puller struct {
	cells  []uint8
	weight uint32
}

// A chooser remembers where guesses failed.
type chooser struct {
	heat     [gridCells]uint32
	failures int
}

func (c *chooser) reset() {
	c.failures = 0
	for cell := range c.heat {
		c.heat[cell] = cold
	}
}

func (c *chooser) blame(cell int) {
	c.heat[cell]++
	c.failures++
	if c.failures%coolEvery == 0 {
		for cell, heat := range c.heat {
			c.heat[cell] -= (heat - cold) / 4
		}
	}
}

// choose returns the open cell to guess in: a hot one with few candidates, in
// many sums that have little left to decide.
func (s *Solver) choose() int {
	var doubt, pull [cellSlots]uint32
	for cell := range gridCells {
		doubt[cell] = uint32(s.doubt[s.digits[cell]&allDigits])
	}
	for _, sum := range s.pullers {
		left := uint32(baseDoubt)
		for _, cell := range sum.cells {
			left += doubt[cell&cellMask]
		}
		each := sum.weight / left
		for _, cell := range sum.cells {
			pull[cell&cellMask] += each
		}
	}
	var best uint64
	for cell, heat := range s.heat {
		score := uint64(pull[cell]+basePull) * uint64(heat) * uint64(s.appeal[s.digits[cell]&allDigits])
		best = max(best, score*cellSlots+uint64(cell))
	}
	return int(best % cellSlots)
}
