package killer

import (
	"math/bits"

	"backtrack/engine/sudoku/constraint"
)

// tables hold what is the same for every puzzle.
type tables struct {
	members [32][16]uint8            // the cells of each unit
	total   [allDigits + 1]uint8     // the sum of a set of digits
	entropy [allDigits + 1]uint8     // eight times the logarithm of how many there are
	merit   [allDigits + 1]uint8     // of guessing among them; none if there is one
	mirror  [2][allDigits + 1]uint16 // the set itself, and with 10-d for each d
	combos  [size + 1][46][2]uint64  // by number of cells and sum
	plain   [cellSlots]site          // the cells of a grid with no cages
	triads  [allDigits + 1]uint32    // Solver.telling for such a grid
	blank   state
}

func (t *tables) fill() {
	for set := range allDigits + 1 {
		t.total[set] = uint8(constraint.Mask(set).Sum())
		count := bits.OnesCount(uint(set))
		t.entropy[set] = [...]uint8{0, 0, 8, 12, 16, 18, 20, 22, 24, 25}[count]
		t.merit[set] = [...]uint8{0, 0, 66, 52, 44, 38, 34, 31, 29, 27}[count]
		t.mirror[0][set] = uint16(set)
		t.mirror[1][set] = bits.Reverse16(uint16(set)) >> (16 - size)
	}
	for count := range t.combos {
		for sum := range t.combos[count] {
			for lane, set := range constraint.Combinations(size, count, sum) {
				t.combos[count][sum][lane/lanesPerWord] |= uint64(set) << (lane % lanesPerWord * laneBits)
			}
		}
	}
	var areas [units]board
	for index, unit := range constraint.Standard(size).Units {
		for place, cell := range unit.Cells {
			at := &t.plain[cell]
			at.unit[unit.Kind] = uint8(index)
			at.place[unit.Kind] = 1 << place
			at.units |= 1 << index
			t.members[index][place] = uint8(cell)
			areas[index] = areas[index].or(boardOf(cell))
		}
	}
	for cell := range gridCells {
		at := &t.plain[cell]
		at.self = boardOf(cell)
		t.blank.digits[cell] = allDigits
		t.blank.open = t.blank.open.or(at.self)
	}
	for digit := range size {
		t.blank.cells[digit] = t.blank.open
		for unit := range units {
			t.blank.places[digit][unit] = allDigits
		}
	}
	for unit, area := range areas {
		for _, cell := range t.members[unit][:size] {
			at := &t.plain[cell]
			at.peers = at.peers.or(area.without(at.self))
		}
		t.markOverlaps(&t.triads, t.members[unit][:size], unit)
	}
}

// markOverlaps marks, for each unit but skip, every set of its places that
// lies among the cells.
func (t *tables) markOverlaps(telling *[allDigits + 1]uint32, cells []uint8, skip int) {
	var overlap [units]uint16
	for _, cell := range cells {
		for kind, unit := range t.plain[cell].unit {
			overlap[unit] |= t.plain[cell].place[kind]
		}
	}
	for unit, places := range overlap {
		if unit == skip {
			continue
		}
		telling[0] |= 1 << unit
		for subset := places; subset != 0; subset = (subset - 1) & places {
			telling[subset] |= 1 << unit
		}
	}
}
