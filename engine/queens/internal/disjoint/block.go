package disjoint

import "slices"

const (
	blockSize = 256
	lanes     = blockSize / 64
	minTables = 5
)

// A row has a bit for each set of a block.
type row = [lanes]uint64

// A block is some stored sets and their tables: see the package comment.
type block struct {
	sets   [blockSize]Set
	tables [8][1 << perByte]row
}

// store builds the first tables for up to blockSize sets. The rest of the block
// is padding, known by its spare bits, which no query matches.
func (b *block) store(sets []Set, tables int) {
	for i := copy(b.sets[:], sets); i < blockSize; i++ {
		b.sets[i] = ^Set(0)
	}
	tabulate(b, tables)
}

// Join appends to dst the union of each set of a with each set of b that it
// shares no member with, in no particular order.
func Join(dst, a, b []Set) []Set {
	dst = withRoom(dst, len(a)*len(b))
	return dst[:len(dst)+join(dst[len(dst):cap(dst)], a, b)]
}

// sift overwrites dst with the sets whose members within mask are just those
// wanted. The two slices may be the same.
func sift(dst, sets []Set, mask, want Set) []Set {
	dst = withRoom(dst[:0], len(sets))
	return dst[:filter(dst[:cap(dst)], sets, mask, want)]
}

// withRoom allows for kernels that write a whole vector, however little of it
// they keep.
func withRoom(sets []Set, more int) []Set { return slices.Grow(sets, more+lanes) }
