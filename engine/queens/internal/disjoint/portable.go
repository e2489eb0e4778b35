package disjoint

import "math/bits"

// joinPortable, like filterPortable, writes every candidate and steps past only
// those it keeps, because a branch here would be a coin toss.
func joinPortable(dst, a, b []Set) int {
	if len(a) > len(b) {
		a, b = b, a
	}
	kept := 0
	for _, x := range a {
		for _, y := range b {
			dst[kept] = x | y
			kept += isEmpty(x & y)
		}
	}
	return kept
}

func filterPortable(dst, sets []Set, mask, want Set) int {
	kept := 0
	for _, set := range sets {
		dst[kept] = set
		kept += isEmpty(set&mask ^ want)
	}
	return kept
}

func isEmpty(s Set) int {
	if s == 0 {
		return 1
	}
	return 0
}

// tabulatePortable transposes each lane's 64 sets, as a square of bits, into a
// row for each member, and doubles each table once for each of its members.
func tabulatePortable(b *block, tables int) {
	for span, low := 32, Set(1<<32-1); span > 0; span, low = span/2, low^low<<(span/2) {
		for start := 0; start < 8*tables; start += 2 * span {
			upper := b.sets[start*lanes:][:span*lanes]
			lower := b.sets[(start+span)*lanes:][:len(upper)]
			for i, x := range upper {
				crossing := (x>>(span&63) ^ lower[i]) & low
				upper[i] = x ^ crossing<<(span&63)
				lower[i] ^= crossing
			}
		}
	}
	lacking := func(bit int) (a, b1, c, d uint64) {
		have := b.sets[bit*lanes:][:lanes]
		return ^have[0], ^have[1], ^have[2], ^have[3]
	}
	for t := range tables {
		table := &b.tables[t]
		table[0][0], table[0][1], table[0][2], table[0][3] = lacking(8 * t)
		for member := range perByte {
			l0, l1, l2, l3 := lacking(8*t + spare + member)
			without := table[:1<<member]
			with := table[len(without):][:len(without)]
			for v := range without {
				from, to := &without[v], &with[v]
				to[0] = from[0] & l0
				to[1] = from[1] & l1
				to[2] = from[2] & l2
				to[3] = from[3] & l3
			}
		}
	}
}

func countPortable(b *block, queries []Set, tables int) uint64 {
	pairs := 0
	for _, query := range queries {
		r := b.row(0, query)
		w := r[0]
		x := r[1]
		y := r[2]
		z := r[3]
		and := func(r *row) {
			w &= r[0]
			x &= r[1]
			y &= r[2]
			z &= r[3]
		}
		and(b.row(1, query))
		and(b.row(2, query))
		and(b.row(3, query))
		and(b.row(4, query))
		if tables > 5 {
			and(b.row(5, query))
			if tables > 6 {
				and(b.row(6, query))
				if tables > 7 {
					and(b.row(7, query))
				}
			}
		}
		pairs += bits.OnesCount64(w) + bits.OnesCount64(x) + bits.OnesCount64(y) + bits.OnesCount64(z)
	}
	return uint64(pairs)
}

func (b *block) row(table int, query Set) *row {
	return &b.tables[table][query>>(8*table+spare)&(1<<perByte-1)]
}
