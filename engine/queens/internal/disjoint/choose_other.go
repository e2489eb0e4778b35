//go:build !amd64

package disjoint

func join(dst, a, b []Set) int { return joinPortable(dst, a, b) }

func filter(dst, sets []Set, mask, want Set) int { return filterPortable(dst, sets, mask, want) }

func tabulate(b *block, tables int) { tabulatePortable(b, tables) }

func count(b *block, queries []Set, tables int) uint64 { return countPortable(b, queries, tables) }
