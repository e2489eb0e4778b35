package sudoku

import "iter"

// NoSum is the sum of a cage whose digits must only differ.
const NoSum = 0

// NoCage stands for the cage of a cell that has none.
const NoCage = -1

// Cage is the kind of clue whose digits all differ and add up to its value. The
// cells need not touch.
const Cage ClueKind = "cage"

// SumRange returns the least and the most that count different digits of the
// set can add up to. If the set has too few, least is greater than most.
func (m Mask) SumRange(count int) (least, most int) {
	if m.Count() < count {
		return 1, 0
	}
	for low, high := m, m; count > 0; count-- {
		least += int(low.Lowest())
		most += int(high.Highest())
		low &= low - 1
		high &^= high.Highest().Mask()
	}
	return least, most
}

// Combinations yields each subset of m that has count digits and adds up to
// sum, in dictionary order.
func (m Mask) Combinations(count, sum int) iter.Seq[Mask] {
	return func(yield func(Mask) bool) { m.combine(0, count, sum, yield) }
}

func (m Mask) combine(taken Mask, count, sum int, yield func(Mask) bool) bool {
	if least, most := m.SumRange(count); sum < least || sum > most {
		return true
	}
	if count == 0 {
		return yield(taken)
	}
	d, rest := m.Lowest(), m&(m-1)
	return rest.combine(taken|d.Mask(), count-1, sum-int(d), yield) && rest.combine(taken, count, sum, yield)
}
