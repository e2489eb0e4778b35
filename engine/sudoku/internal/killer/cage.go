package killer

import "math/bits"

const (
	laneBits     = size + 1
	lanesPerWord = 6
	laneOnes     = (1<<(laneBits*lanesPerWord) - 1) / (1<<laneBits - 1)
	laneDigits   = laneOnes * allDigits
	laneGuards   = laneOnes << size
)

// A cage is a group of cells that differ and have a known sum: one of the
// puzzle's, or one that follows from them.
type cage struct {
	cells  []uint8
	area   board
	sum    int
	combos [2]uint64
	shared []board // for each subset of cells, the peers that they share
}

// occupied sets the guard bit of each lane that holds a digit. Other bits of
// the result mean nothing.
func occupied(lanes uint64) uint64 { return lanes + laneDigits }

// union returns the digits that stand in any lane.
func union(lanes uint64) uint16 {
	lanes |= lanes >> (3 * laneBits)
	return uint16(lanes|lanes>>laneBits|lanes>>(2*laneBits)) & allDigits
}

// reviseCage keeps the digits of the combinations that still fit, and treats a
// digit that is in all of them as a unit treats every digit.
func (s *Solver) reviseCage(index int) bool {
	c := &s.cages[index&63]
	first, second := c.combos[0], c.combos[1]
	fitFirst := uint64(laneGuards)
	fitSecond := uint64(laneGuards)
	var present, placed uint16
	var open [16]uint8
	var count uint64
	for _, cell := range c.cells {
		digits := s.digits[cell&cellMask]
		everywhere := uint64(digits) * laneOnes
		fitFirst &= occupied(first & everywhere)
		fitSecond &= occupied(second & everywhere)
		present |= digits
		single := lone(digits)
		placed |= digits & uint16(single)
		open[count&15] = cell
		count += 1 + single
	}
	missing := uint64(allDigits&^present) * laneOnes
	needed := uint64(s.required[index&63]) * laneOnes
	fitFirst &^= occupied(first&missing | needed&^first)
	fitSecond &^= occupied(second&missing | needed&^second)
	if fitFirst|fitSecond == 0 {
		return false
	}
	fitFirst -= fitFirst >> size
	fitSecond -= fitSecond >> size
	possible := union(first&fitFirst | second&fitSecond)
	required := allDigits &^ union(fitFirst&^first|fitSecond&^second)
	s.required[index&63] = required
	if count < 2 {
		s.keep(int(open[0]), possible)
		return true
	}
	if count <= 3 {
		t := triple{
			sum: c.sum - int(s.total[placed&allDigits]),
			a:   1,
			b:   s.digits[open[0]&cellMask] & possible,
			c:   s.digits[open[1]&cellMask] & possible,
			bc:  allDigits,
		}
		if count == 3 {
			t.a = s.digits[open[2]&cellMask] & possible
			t.ab = allDigits
			t.ac = allDigits
		} else {
			t.sum++
		}
		if !s.solveTriple(&t) {
			return false
		}
		s.keep(int(open[0]), t.b)
		s.keep(int(open[1]), t.c)
		if count == 3 {
			s.keep(int(open[2]), t.a)
		}
	} else if present&^possible != 0 {
		for _, cell := range open[:count] {
			s.keep(int(cell), possible)
		}
	}
	for rest := required &^ placed; rest != 0; rest &= rest - 1 {
		digit := bits.TrailingZeros16(rest) & 15
		subset := 0
		for _, cell := range c.cells {
			subset += subset + int(s.digits[cell&cellMask]>>digit&1)
		}
		if subset&(subset-1) == 0 {
			if subset == 0 {
				return false
			}
			s.keep(int(c.cells[len(c.cells)-bits.Len(uint(subset))]), 1<<digit)
		} else if victims := s.cells[digit].and(c.shared[subset]); !victims.empty() {
			s.strike(digit, victims)
		}
	}
	return true
}
