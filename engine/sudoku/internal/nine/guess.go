package nine

import "math/bits"

// A guesser chooses where a stuck lane branches.
//
// It takes a cell with the fewest candidates, and among those the one whose
// digits would remove the most from its peers. Peers in the cell's own triads do
// not count: the sweep has already drawn on most of what they share.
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
	pick   [all + 1]uint64
	extra  [all + 1]uint8 // the digits of a set beyond two, which wraps round for a set of one
	places [128]place     // box by box, and in reading order within each

	// sums holds eight words for each box: the weights of its six triads, then
	// their total.
	sums [256]uint64
}

// A place is a cell, and the indices of the sums that cover its peers.
type place struct {
	cell                      uint8
	left, right, above, below uint8 // the other triads of its row and column
	box, row, col             uint8 // its own box and triads
}

const (
	fieldBits = 7
	topField  = (1<<fieldBits - 1) << (8 * fieldBits)
	// A word has a bit for each place in this many boxes.
	boxesPerWord = 7
)

// A placeSet has a bit for each place.
type placeSet [2]uint64

func (g *guesser) fill() {
	var fields [all + 1]uint64
	for set := uint(1); set <= all; set++ {
		low, rest, count := bits.TrailingZeros(set), set&(set-1), bits.OnesCount(set)
		fields[set] = fields[rest] | 1<<(low*fieldBits)
		g.pick[set] = g.pick[rest] | 1<<((8-low)*fieldBits)
		g.weight[set] = fields[set] * [...]uint64{0, 0, 5, 2, 1, 1, 1, 1, 1, 1}[count]
		g.extra[set] = uint8(count - 2)
		if count == 2 {
			g.weight[set] |= 1 << 63
		}
	}
	for i := range uint8(Cells) {
		band, stack, row, col := i/27, i/9%3, i/3%3, i%3
		sum := func(band, stack, i uint8) uint8 { return (band%3*3+stack%3)*8 + i }
		g.places[i] = place{
			cell: (band*3+row)*9 + stack*3 + col,
			left: sum(band, stack+1, row), right: sum(band, stack+2, row),
			above: sum(band+1, stack, 3+col), below: sum(band+2, stack, 3+col),
			box: sum(band, stack, 6), row: sum(band, stack, row), col: sum(band, stack, 3+col),
		}
	}
}

// guess splits a stuck lane in two: it places a digit there, and leaves in rest
// the position without that candidate.
func (g *guesser) guess(b *board, lane int, rest *position) {
	var cell uint8
	if choices := g.survey(b, lane, rest); choices != (placeSet{}) {
		cell = g.best(choices, rest)
	} else {
		cell = g.fewest(rest)
	}
	digit := rest[cell] & -rest[cell]
	b.cells[cell][lane] = digit
	rest[cell] &^= digit
}

// survey copies a lane to p, fills in the sums, and returns the places that have
// two candidates.
func (g *guesser) survey(b *board, lane int, p *position) (choices placeSet) {
	lane &= maxLanes - 1
	var pairs uint64
	for box := 8; box >= 0; box-- {
		if box == boxesPerWord-1 {
			choices[1], pairs = pairs, 0
		}
		corner := g.places[box*9].cell
		from, to, sums := (*[21]vector)(b.cells[corner:]), (*[21]uint16)(p[corner:]), (*[8]uint64)(g.sums[box*8:])

		x, y, z := from[18][lane], from[19][lane], from[20][lane]
		to[18], to[19], to[20] = x, y, z
		col0, col1, col2 := g.weight[x&all], g.weight[y&all], g.weight[z&all]
		sums[2], pairs = col0+col1+col2, appendPairs(pairs, col0, col1, col2)

		x, y, z = from[9][lane], from[10][lane], from[11][lane]
		to[9], to[10], to[11] = x, y, z
		u, v, w := g.weight[x&all], g.weight[y&all], g.weight[z&all]
		col0, col1, col2 = col0+u, col1+v, col2+w
		sums[1], pairs = u+v+w, appendPairs(pairs, u, v, w)

		x, y, z = from[0][lane], from[1][lane], from[2][lane]
		to[0], to[1], to[2] = x, y, z
		u, v, w = g.weight[x&all], g.weight[y&all], g.weight[z&all]
		col0, col1, col2 = col0+u, col1+v, col2+w
		sums[0], pairs = u+v+w, appendPairs(pairs, u, v, w)

		sums[3], sums[4], sums[5], sums[6] = col0, col1, col2, col0+col1+col2
	}
	choices[0] = pairs
	return choices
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
	for i, set := range choices {
		places := (*[64]place)(g.places[i*9*boxesPerWord:])
		for ; set != 0; set &= set - 1 {
			at, s := &places[bits.TrailingZeros64(set)&63], &g.sums
			digits := p[at.cell] & all
			peers := s[at.left] + s[at.right] + s[at.above] + s[at.below] +
				s[at.box] - s[at.row] - s[at.col] + g.weight[digits]
			best = max(best, peers*g.pick[digits]&topField|uint64(at.cell))
		}
	}
	return uint8(best)
}
