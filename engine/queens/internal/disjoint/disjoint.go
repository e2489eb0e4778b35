// Package disjoint finds the pairs of small sets that share no member, given
// two long lists of them. It is the kernel of the queens counter, where a set
// is the diagonals taken by part of a board.
//
// A Set keeps six members in the top of each byte:
//
//	byte 7            byte 1        byte 0
//	[47 … 42 · ·]  …  [11 … 6 · ·]  [5 4 3 2 1 0 · ·]
//
// To count pairs, one list is stored, 256 sets to a block, and the other is run
// past it as queries. For each byte of a Set a block has a table of 64 rows, one
// for each value of that byte, and a row has a bit for each stored set:
//
//	tables[t][v]   [ set 255 … set 1, set 0 ]   1: its byte t shares nothing with v
//
// A query ANDs one row from each table and counts the ones, so 256 pairs cost
// five to eight loads and no branch. A byte times eight is its row's offset,
// which makes finding the row free, and all the tables fit the first-level cache.
//
// Most pairs are never looked at. Stored sets that have a member in common go
// into the same blocks, which the queries with that member skip.
package disjoint

// A Set is a union of Members.
type Set = uint64

// Capacity is how many different members there are.
const Capacity = 8 * perByte

const (
	perByte = 6
	spare   = 8 - perByte
)

// Member returns the set of one member, from 0 to Capacity-1. Counting is
// fastest when the members that sets most often share have the lowest numbers.
func Member(i int) Set { return 1 << (i/perByte*8 + spare + i%perByte) }
