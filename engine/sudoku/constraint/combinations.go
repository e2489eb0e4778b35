package constraint

import "sync"

// MaxSummed is the largest size of grid that may have sums.
const MaxSummed = 16

// combinationTables holds, for each size, the sets of digits by count and sum.
var combinationTables [MaxSummed + 1]struct {
	once sync.Once
	sets [][][]Mask
}

// Combinations returns the sets of count different digits from 1 to size that
// add up to sum, in the rising order of their masks. The list is shared: do not
// change it.
func Combinations(size, count, sum int) []Mask {
	table := &combinationTables[size]
	table.once.Do(func() { table.sets = tabulate(size) })
	if count > size || sum < 0 || sum >= len(table.sets[count]) {
		return nil
	}
	return table.sets[count][sum]
}

func tabulate(size int) [][][]Mask {
	all := Mask(1)<<size - 1
	sets := make([][][]Mask, size+1)
	for count := range sets {
		sets[count] = make([][]Mask, all.Sum()+1)
	}
	for set := range all + 1 {
		list := &sets[set.Count()][set.Sum()]
		*list = append(*list, set)
	}
	return sets
}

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
