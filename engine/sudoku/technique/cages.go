package technique

import (
	"fmt"
	"sync"

	"backtrack/engine/sudoku"
)

var combinationTables [sudoku.MaxKiller + 1]struct {
	once sync.Once
	sets map[[2]int][]sudoku.Mask // by count and sum
}

// combinations returns the sets of digits that a cage could hold on an empty grid.
func combinations(size sudoku.Size, cage sudoku.Clue) []sudoku.Mask {
	table := &combinationTables[size]
	table.once.Do(func() {
		table.sets = map[[2]int][]sudoku.Mask{}
		for set := range size.Digits() + 1 {
			key := [2]int{set.Count(), set.Sum()}
			table.sets[key] = append(table.sets[key], set)
		}
	})
	return table.sets[[2]int{len(cage.Cells), cage.Value}]
}

// A share holds some digits for each cell of a cage or leftover.
type share [sudoku.MaxKiller]sudoku.Mask

// fitting calls found with each combination that a cage can still hold, and
// what it leaves to each cell.
func (b *board) fitting(cage sudoku.Clue, found func(set sudoku.Mask, each *share)) {
	placed := b.placedIn(cage.Cells)
	possible := placed
	for _, cell := range cage.Cells {
		possible |= b.candidates[cell]
	}
	var each share
	for _, set := range combinations(b.size, cage) {
		if placed&^set == 0 && set&^possible == 0 && b.fits(cage.Cells, set, &each) {
			found(set, &each)
		}
	}
}

// fits deals a combination out to the cells, as far as singles show how.
func (b *board) fits(cells []int, set sudoku.Mask, each *share) bool {
	for i, cell := range cells {
		each[i] = (b.candidates[cell] | b.grid[cell].Mask()) & set
	}
	for taken := sudoku.Mask(0); ; {
		var used, single sudoku.Mask
		for i := range cells {
			if each[i]&(each[i]-1) != 0 {
				each[i] &^= taken
			}
			if each[i]&(each[i]-1) == 0 {
				if each[i]&^single == 0 {
					return false
				}
				single |= each[i]
			}
			used |= each[i]
		}
		if used != set || single == taken {
			return used == set
		}
		taken = single
	}
}

// cageSums strikes the candidates that are in no combination of their cage.
func (b *board) cageSums() {
	for index, cage := range b.cages {
		if cage.Value != sudoku.NoSum && b.cageStamps[index] != b.stamp(cage.Cells) {
			b.cageSum(index)
		}
	}
}

func (b *board) cageSum(index int) {
	cage := b.cages[index]
	var kept share
	var sets []sudoku.Mask
	b.fitting(cage, func(set sudoku.Mask, each *share) {
		for i := range cage.Cells {
			kept[i] |= each[i]
		}
		if b.journal != nil {
			sets = append(sets, set)
		}
	})
	if kept[0] == 0 {
		b.hit(wall{kind: cageWall, index: index})
		return
	}
	for i, cell := range cage.Cells {
		b.strike(cell, ^kept[i])
	}
	b.cageStamps[index] = b.stamp(cage.Cells)
	if b.unexplained() {
		s := b.note(cage.Cells, premise{cage.Cells, b.size.Digits()}, "")
		if len(sets) <= maxCombinations {
			s.finding, s.listed = b.combinationsFinding(cage, sets)
		}
		s.cages, s.redo = []sudoku.Clue{cage}, func(b *board) { b.cageSum(index) }
	}
}

// cageLocks finds digits that are in every combination of a cage. They leave
// the cells that see all their places in it.
func (b *board) cageLocks() {
	for _, cage := range b.cages {
		if cage.Value != sudoku.NoSum && b.stamp(cage.Cells) != 1 {
			b.cageLock(cage, b.size.Digits())
		}
	}
}

func (b *board) cageLock(cage sudoku.Clue, digits sudoku.Mask) {
	var buffer [sudoku.MaxKiller]int
	digits &^= b.placedIn(cage.Cells)
	b.fitting(cage, func(set sudoku.Mask, _ *share) { digits &= set })
	for ; digits != 0; digits &= digits - 1 {
		d := digits.Lowest()
		places := b.holders(buffer[:0], cage.Cells, d.Mask())
		if len(places) == 0 {
			continue
		}
		b.strikeSeenBy(d, places...)
		if b.unexplained() {
			s := b.note(cage.Cells, premise{cage.Cells, b.size.Digits()},
				fmt.Sprintf("%s must have its %v in %s", b.cageName(cage), d, b.series(places, "or")))
			s.cages, s.redo = []sudoku.Clue{cage}, func(b *board) { b.cageLock(cage, d.Mask()) }
		}
	}
}
