package disjoint

import (
	"context"
	"slices"
)

// Queries are two lists whose pairs are counted apart but share the work of
// storing the other side.
type Queries [2][]Set

// A Counter holds the memory that counting reuses. One goroutine may use it.
type Counter struct {
	block  *block
	levels [Capacity]level

	ctx     context.Context
	members int
	pairs   [2]uint64
}

// A level is the memory of one depth of the sieve.
type level struct {
	stored  []Set
	queries Queries
}

// NewCounter returns a Counter whose answers are void once the context ends.
func NewCounter(ctx context.Context) *Counter { return &Counter{ctx: ctx, block: new(block)} }

// Pairs counts, for each list of queries, the ways to pick a query and a stored
// set that share no member. All members are below the given number. It
// overwrites the stored sets.
func (c *Counter) Pairs(stored []Set, queries Queries, members int) [2]uint64 {
	c.members, c.pairs = members, [2]uint64{}
	c.sieve(stored, queries, 0, c.levels[:])
	return c.pairs
}

// sieve takes each member in turn, moves the stored sets that have it aside,
// and meets those with only the queries that lack it. It moves whole blocks'
// worth, so that only the very last block is partly empty.
func (c *Counter) sieve(stored []Set, queries Queries, next int, levels []level) {
	if len(queries[0])+len(queries[1]) == 0 {
		return
	}
	for aside := &levels[0]; next < c.members && len(stored) >= worthSieving && c.ctx.Err() == nil; next++ {
		member := Member(next)
		aside.stored = sift(aside.stored, stored, member, member)
		whole := len(aside.stored) &^ (blockSize - 1)
		if whole == 0 {
			continue
		}
		stored = append(sift(stored, stored, member, 0), aside.stored[whole:]...)
		for i, list := range queries {
			aside.queries[i] = sift(aside.queries[i], list, member, 0)
		}
		c.sieve(aside.stored[:whole], aside.queries, next+1, levels[1:])
	}
	tables := max(minTables, (c.members+perByte-1)/perByte)
	for sets := range slices.Chunk(stored, blockSize) {
		if c.ctx.Err() != nil {
			return
		}
		c.block.store(sets, tables)
		for i, list := range queries {
			c.pairs[i] += count(c.block, list, tables)
		}
	}
}

// worthSieving is the fewest sets among which a block's worth are likely to
// have a member in common.
const worthSieving = 2 * blockSize
