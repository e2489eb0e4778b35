package nine

import "math/bits"

// tables are look-ups by digit or by set of digits.
type tables struct {
	// weight has a 7-bit field for each digit, so that adding the weights of
	// cells counts all nine digits at once. A digit weighs more in a cell with few
	// candidates, where losing it settles more. The top bit marks a set of two.
	//
	//	pair 9999999 8888888 … 2222222 1111111
	weight     [all + 1]uint64
	lowest     [all + 1]uint8 // digits count from 1
	highest    [all + 1]uint8
	candidates [256]uint16 // of a given; none if it is not a digit
	places     [128]place  // box by box, in reading order within each
}

// A place says where a cell lies.
type place struct{ cell, box, row, col, rowTriad, colTriad, _, _ uint8 }

const fieldBits = 7

func (t *tables) fill() {
	t.candidates[0] = all
	for digit := 1; digit <= 9; digit++ {
		t.candidates[digit] = 1 << (digit - 1)
	}
	var fields [all + 1]uint64
	for set := uint(1); set <= all; set++ {
		low, count := bits.TrailingZeros(set), bits.OnesCount(set)
		fields[set] = fields[set&(set-1)] | 1<<(low*fieldBits)
		t.weight[set] = fields[set] * [...]uint64{0, 0, 7, 3, 2, 1, 1, 1, 1, 1}[count]
		if count == 2 {
			t.weight[set] |= 1 << 63
		}
		t.lowest[set], t.highest[set] = uint8(low+1), uint8(bits.Len(set))
	}
	for i := range uint8(Cells) {
		box, r, c := i/9, i%9/3, i%3
		row, col := box/3*3+r, box%3*3+c
		t.places[i] = place{cell: row*9 + col, box: box, row: row, col: col, rowTriad: box*6 + r, colTriad: box*6 + 3 + c}
	}
}

// guess splits a stuck lane in two: it places a digit there, and leaves in rest
// the position without that candidate.
//
// It takes a cell with the fewest candidates, and among those the one whose
// digits would both remove the most from its peers. Peers in the cell's own
// triads do not count, as they tend to repeat what the cell says.
func (b *board) guess(lane int, rest *position, t *tables) {
	lane &= maxLanes - 1
	var sums struct {
		triad    [64]uint64
		row, col [16]uint64
		box      [16]uint64
	}
	var choices [2]uint64 // a bit for each place: 7 boxes, then 2
	weight := &t.weight
	for box := range 9 {
		at := t.places[box*9]
		from, to := (*[21]vector)(b.cells[at.cell:]), (*[21]uint16)(rest[at.cell:])
		rows, cols := (*[3]uint64)(sums.row[at.row:]), (*[3]uint64)(sums.col[at.col:])
		triads := (*[6]uint64)(sums.triad[box*6:])
		var col0, col1, col2, pairs uint64
		for r := 2; r >= 0; r-- {
			from, to := (*[3]vector)(from[r*9:]), (*[3]uint16)(to[r*9:])
			x, y, z := from[0][lane], from[1][lane], from[2][lane]
			to[0], to[1], to[2] = x, y, z
			u, v, w := weight[x&all], weight[y&all], weight[z&all]
			col0, col1, col2 = col0+u, col1+v, col2+w
			triads[r] = u + v + w
			rows[r] += u + v + w
			pairs = pairs*8 + w>>63*4 + v>>63*2 + u>>63
		}
		triads[3], triads[4], triads[5] = col0, col1, col2
		cols[0] += col0
		cols[1] += col1
		cols[2] += col2
		sums.box[box] = col0 + col1 + col2
		choices[box/7] |= pairs << (box % 7 * 9)
	}
	if choices == [2]uint64{} {
		choices = fewest(rest, t)
	}

	var best uint64 // the score, above the cell
	for half, set := range choices {
		for ; set != 0; set &= set - 1 {
			at := &t.places[(half*63+bits.TrailingZeros64(set))&127]
			digits := rest[at.cell] & all
			peers := sums.row[at.row&15] + sums.col[at.col&15] + sums.box[at.box&15] + weight[digits] -
				2*(sums.triad[at.rowTriad&63]+sums.triad[at.colTriad&63])
			low := peers >> ((t.lowest[digits] - 1) * fieldBits & 63) & 127
			high := peers >> ((t.highest[digits] - 1) * fieldBits & 63) & 127
			best = max(best, (low+4)*(high+4)<<8|uint64(^at.cell))
		}
	}
	cell := ^uint8(best)
	digit := rest[cell] & -rest[cell]
	b.cells[cell][lane] = digit
	rest[cell] &^= digit
}

// fewest returns the places of the open cells that have the fewest candidates.
func fewest(p *position, t *tables) (choices [2]uint64) {
	var byCount [10][2]uint64
	for i, at := range t.places[:Cells] {
		byCount[bits.OnesCount16(p[at.cell])][i/63] |= 1 << (i % 63)
	}
	for _, choices = range byCount[2:] {
		if choices != [2]uint64{} {
			break
		}
	}
	return choices
}
