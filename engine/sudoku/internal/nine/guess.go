//nolint:gocritic // the assignments are laid out as the rows of a box
package nine

import "math/bits"

// A guesser chooses where a stuck lane branches.
//
// Of the cells with two candidates, it takes the one whose digits would remove the
// most from its peers. Peers in the cell's own triads do not count: leaving them
// out makes for smaller trees.
//
// It counts all nine digits at once, in the 7-bit fields of a word. The top bit
// marks a cell with two candidates:
//
//	pair 9999999 8888888 7777777 6666666 5555555 4444444 3333333 2222222 1111111
type guesser struct {
	// weight counts the digits of a set. They weigh more in a small one, where
	// losing a digit settles more.
	weight [all + 1]uint64
	// pick has a 1 for each digit of a set, with the fields in reverse order. A
	// product with it adds up those digits' counts in the top field.
	pick  [all + 1]uint64
	extra [all + 1]uint8 // the digits of a set beyond two, which wraps round for a set of one

	// sums holds eight words for each box: the weights of its six triads, then
	// their total.
	sums [256]uint64

	// Places number the cells box by box, and in reading order within each. For
	// each there is its cell, and the indices of the sums that cover its peers.
	cell                      [128]uint8
	left, right, above, below [128]uint8 // the other triads of its row and column
	box, row, col             [128]uint8 // its own box and triads
}

const (
	fieldBits = 7
	topField  = (1<<fieldBits - 1) << (8 * fieldBits)
)

// A placeSet has a bit for each place: the first lowPlaces in low, the rest in high.
type placeSet struct{ low, high uint64 }

const lowPlaces = 63

func (g *guesser) fill() {
	var fields [all + 1]uint64
	for set := uint(1); set <= all; set++ {
		low := bits.TrailingZeros(set)
		rest := set & (set - 1)
		count := bits.OnesCount(set)
		fields[set] = fields[rest] | 1<<(low*fieldBits)
		g.pick[set] = g.pick[rest] | 1<<((8-low)*fieldBits)
		g.weight[set] = fields[set] * [...]uint64{0, 0, 5, 2, 1, 1, 1, 1, 1, 1}[count]
		g.extra[set] = uint8(count - 2)
		if count == 2 {
			g.weight[set] |= 1 << 63
		}
	}
	for i := range uint8(Cells) {
		band := i / 27
		stack := i / 9 % 3
		row := i / 3 % 3
		col := i % 3
		sum := func(band, stack, i uint8) uint8 { return (band%3*3+stack%3)*8 + i }
		g.cell[i] = (band*3+row)*9 + stack*3 + col
		g.left[i], g.right[i] = sum(band, stack+1, row), sum(band, stack+2, row)
		g.above[i], g.below[i] = sum(band+1, stack, 3+col), sum(band+2, stack, 3+col)
		g.box[i], g.row[i], g.col[i] = sum(band, stack, 6), sum(band, stack, row), sum(band, stack, 3+col)
	}
}

// guess splits a stuck lane in two: it places a digit there, and leaves in rest
// the position without that candidate.
func (g *guesser) guess(cells *[Cells]slot, rest *position) {
	var cell uint8
	if choices := g.survey(cells, rest); choices != (placeSet{}) {
		cell = g.best(choices, rest)
	} else {
		cell = g.fewest(rest)
	}
	digit := rest[cell] & -rest[cell]
	cells[cell].set = digit
	rest[cell] &^= digit
}

// survey copies a lane to p, fills in the sums, and returns the places that have
// two candidates.
func (g *guesser) survey(cells *[Cells]slot, p *position) placeSet {
	box := func(i int) uint64 {
		corner := i/3*27 + i%3*3
		return g.surveyBox((*[21]slot)(cells[corner:]), (*[21]uint16)(p[corner:]), (*[8]uint64)(g.sums[i*8:]))
	}
	return placeSet{
		box(0) | box(1)<<9 | box(2)<<18 | box(3)<<27 | box(4)<<36 | box(5)<<45 | box(6)<<54,
		box(7) | box(8)<<9,
	}
}

func (g *guesser) surveyBox(from *[21]slot, to *[21]uint16, sums *[8]uint64) (pairs uint64) {
	x := from[18].set
	y := from[19].set
	z := from[20].set
	to[18], to[19], to[20] = x, y, z
	col0 := g.weight[x&all]
	col1 := g.weight[y&all]
	col2 := g.weight[z&all]
	sums[2], pairs = col0+col1+col2, appendPairs(0, col0, col1, col2)

	x = from[9].set
	y = from[10].set
	z = from[11].set
	to[9], to[10], to[11] = x, y, z
	u := g.weight[x&all]
	v := g.weight[y&all]
	w := g.weight[z&all]
	col0 += u
	col1 += v
	col2 += w
	sums[1], pairs = u+v+w, appendPairs(pairs, u, v, w)

	x = from[0].set
	y = from[1].set
	z = from[2].set
	to[0], to[1], to[2] = x, y, z
	u = g.weight[x&all]
	v = g.weight[y&all]
	w = g.weight[z&all]
	col0 += u
	col1 += v
	col2 += w
	sums[0], pairs = u+v+w, appendPairs(pairs, u, v, w)

	sums[3], sums[4], sums[5], sums[6] = col0, col1, col2, col0+col1+col2
	return pairs
}

// appendPairs shifts in the top bits of three weights.
func appendPairs(pairs, u, v, w uint64) uint64 { return ((pairs*2+w>>63)*2+v>>63)*2 + u>>63 }

// fewest returns the first of the open cells that have the fewest candidates.
func (g *guesser) fewest(p *position) uint8 {
	least := ^uint(0)
	for cell, digits := range p {
		least = min(least, uint(g.extra[digits&all])<<8|uint(cell))
	}
	return uint8(least)
}

// best returns the cell with the highest score, and of equals the last. A count
// that overflows its field only makes for a worse guess.
func (g *guesser) best(choices placeSet, p *position) uint8 {
	var best uint64
	for first, set := 0, choices.low; ; first, set = lowPlaces, choices.high {
		for ; set != 0; set &= set - 1 {
			i, s := (first+bits.TrailingZeros64(set))&127, &g.sums
			digits := p[g.cell[i]] & all
			peers := s[g.left[i]] + s[g.right[i]] + s[g.above[i]] + s[g.below[i]] +
				s[g.box[i]] - s[g.row[i]] - s[g.col[i]] + g.weight[digits]
			best = max(best, peers*g.pick[digits]&topField|uint64(g.cell[i]))
		}
		if first == lowPlaces {
			return uint8(best)
		}
	}
}
