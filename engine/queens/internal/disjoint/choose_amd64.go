package disjoint

import "golang.org/x/sys/cpu"

//go:generate go run -C gen . -out ../avx2_amd64.s -stubs ../avx2_amd64.go -pkg disjoint

func vectors() bool { return cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT }

func join(dst, a, b []Set) int {
	if vectors() {
		return joinAVX2(dst, a, b)
	}
	return joinPortable(dst, a, b)
}

func filter(dst, sets []Set, mask, want Set) int {
	if vectors() {
		return filterAVX2(dst, sets, mask, want)
	}
	return filterPortable(dst, sets, mask, want)
}

func tabulate(b *block, tables int) {
	if vectors() {
		tabulateAVX2(&b.sets, &b.tables, tables)
		return
	}
	tabulatePortable(b, tables)
}

func count(b *block, queries []Set, tables int) uint64 {
	if vectors() {
		return countAVX2(&b.tables, queries, tables)
	}
	return countPortable(b, queries, tables)
}
