package technique

import (
	"fmt"
	"slices"

	"backtrack/engine/sudoku"
)

// Limits that keep the rule of 45 to what a person would add up.
const (
	maxRegionLines   = 4
	maxLeftoverCells = 8
)

// A leftover is a group of cells whose sum follows from the rule of 45: those
// of a region that its whole cages leave over, or those by which its cages
// stick out. Its digits may repeat.
type leftover struct {
	region  []sudoku.Unit
	outside bool
	cells   []int
	sum     int
	stamp   uint64
}

// regions returns runs of neighbouring rows and columns, each box, and each
// two boxes that share a side.
func (b *board) regions() [][]sudoku.Unit {
	var regions [][]sudoku.Unit
	for length := 1; length <= min(maxRegionLines, b.n-1); length++ {
		for first := 0; first+length <= b.n; first++ {
			regions = append(regions, b.Units[first:][:length], b.Units[b.n+first:][:length])
		}
	}
	boxes := b.Units[2*b.n:]
	perBand, _ := b.size.Box()
	for i := range boxes {
		regions = append(regions, boxes[i:i+1])
		if (i+1)%perBand != 0 {
			regions = append(regions, boxes[i:i+2])
		}
		if i+perBand < b.n {
			regions = append(regions, []sudoku.Unit{boxes[i], boxes[i+perBand]})
		}
	}
	return regions
}

func (b *board) findLeftovers() {
	if len(b.cages) == 0 || b.leftovers != nil {
		return
	}
	b.leftovers = []leftover{}
	inRegion := make([]bool, len(b.grid))
	covered := make([]int, len(b.cages))
	var innies, outies []int
	for _, region := range b.regions() {
		clear(inRegion)
		clear(covered)
		innies, outies = innies[:0], outies[:0]
		for _, unit := range region {
			for _, cell := range unit.Cells {
				inRegion[cell] = true
				if cage := b.cageOf[cell]; cage != sudoku.NoCage && b.cages[cage].Value != sudoku.NoSum {
					covered[cage]++
				} else {
					innies = append(innies, cell)
				}
			}
		}
		allSummed := len(innies) == 0
		rest, crossing := len(region)*b.size.Total(), 0
		for i, count := range covered {
			if cage := &b.cages[i]; count == len(cage.Cells) {
				rest -= cage.Value
			} else if count > 0 {
				crossing += cage.Value
				for _, cell := range cage.Cells {
					if inRegion[cell] {
						innies = append(innies, cell)
					} else {
						outies = append(outies, cell)
					}
				}
			}
		}
		b.addLeftover(leftover{region: region, sum: rest}, innies)
		if allSummed {
			b.addLeftover(leftover{region: region, sum: crossing - rest, outside: true}, outies)
		}
	}
}

func (b *board) addLeftover(l leftover, cells []int) {
	if len(cells) == 0 && l.sum != 0 {
		b.hit(wall{kind: regionWall})
	}
	if 0 < len(cells) && len(cells) <= maxLeftoverCells {
		l.cells = slices.Clone(cells)
		b.leftovers = append(b.leftovers, l)
	}
}

// ruleOf45 strikes the candidates that cannot make the sum of a leftover with
// at most maxOpen empty cells.
func (b *board) ruleOf45(maxOpen int) {
	b.findLeftovers()
	var buffer [maxLeftoverCells]int
	for i := range b.leftovers {
		l := &b.leftovers[i]
		open, sum := b.owed(buffer[:0], l.cells, l.sum)
		if len(open) == 0 && sum != 0 {
			b.hit(wall{kind: regionWall})
		}
		if 0 < len(open) && len(open) <= maxOpen && l.stamp != b.stamp(open) {
			b.leftoverSum(l)
			l.stamp = b.stamp(open)
		}
	}
}

func (b *board) leftoverSum(l *leftover) {
	var buffer [maxLeftoverCells]int
	var chosen, kept share
	open, sum := b.owed(buffer[:0], l.cells, l.sum)
	b.addUp(open, 0, sum, &chosen, &kept)
	for i, cell := range open {
		b.strike(cell, ^kept[i])
	}
	if b.unexplained() {
		s := b.note(l.area(), premise{l.cells, b.size.Digits()}, b.leftoverFinding(l, open, sum))
		s.addsUp, s.redo = len(l.region), func(b *board) { b.leftoverSum(l) }
	}
}

// addUp adds to kept the digits of each way in which the cells from next on
// can make the sum, with peers differing.
func (b *board) addUp(cells []int, next, sum int, chosen, kept *share) {
	if sum < 1 || sum > (len(cells)-next)*b.n {
		return
	}
	left := b.candidates[cells[next]]
	for i, earlier := range cells[:next] {
		if left&chosen[i] != 0 && b.sees(earlier, cells[next]) {
			left &^= chosen[i]
		}
	}
	if next < len(cells)-1 {
		for ; left != 0; left &= left - 1 {
			chosen[next] = left & -left
			b.addUp(cells, next+1, sum-int(left.Lowest()), chosen, kept)
		}
	} else if chosen[next] = left & sudoku.Digit(sum).Mask(); chosen[next] != 0 {
		for i := range cells {
			kept[i] |= chosen[i]
		}
	}
}

// area returns the cells of the leftover and of its region.
func (l *leftover) area() []int {
	cells := slices.Clone(l.cells)
	for _, unit := range l.region {
		cells = append(cells, unit.Cells...)
	}
	return cells
}

func (b *board) leftoverFinding(l *leftover, open []int, sum int) string {
	claim, region, total := b.mustMake(open, sum), unitNames(l.region), len(l.region)*b.size.Total()
	switch {
	case !l.outside:
		return fmt.Sprintf("%s, as the other cells of %s make %d of %d", claim, region, total-sum, total)
	case sum == l.sum:
		return fmt.Sprintf("%s, as the cages over %s make %d, with %d inside", claim, region, total+l.sum, total)
	}
	return fmt.Sprintf("%s, as the cages over %s make %d, with %d inside and %d placed outside", claim, region, total+l.sum, total, l.sum-sum)
}
