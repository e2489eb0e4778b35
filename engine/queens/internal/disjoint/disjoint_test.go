package disjoint

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
)

// randomSets have about seven members each, the low ones most often.
func randomSets(random *rand.Rand, count, members int) []Set {
	sets := make([]Set, count)
	for i := range sets {
		for range random.IntN(16) {
			sets[i] |= Member(random.IntN(1 + random.IntN(members)))
		}
	}
	return sets
}

func naiveJoin(a, b []Set) (unions []Set) {
	for _, x := range a {
		for _, y := range b {
			if x&y == 0 {
				unions = append(unions, x|y)
			}
		}
	}
	return unions
}

func sorted(sets []Set) []Set { return slices.Sorted(slices.Values(sets)) }

func TestPairs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	counter := NewCounter(t.Context())
	for _, size := range []int{0, 1, 255, 256, 257, 511, 512, 513, 5000} {
		for _, members := range []int{1, 30, 31, 37, Capacity} {
			stored := randomSets(random, size, members)
			queries := Queries{
				randomSets(random, random.IntN(100), members),
				randomSets(random, random.IntN(3), members),
			}
			want := [2]uint64{uint64(len(naiveJoin(stored, queries[0]))), uint64(len(naiveJoin(stored, queries[1])))}
			if got := counter.Pairs(stored, queries, members); got != want {
				t.Errorf("%d sets of %d members: %v pairs, want %v", size, members, got, want)
			}
		}
	}
}

func TestPairsStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if got := NewCounter(ctx).Pairs(make([]Set, 1000), Queries{{0}}, 1); got != [2]uint64{} {
		t.Errorf("went on to count %v", got)
	}
}

// The kernels in use are the vector ones where the processor has them.
func TestListKernels(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		a := randomSets(random, random.IntN(14), Capacity)
		b := randomSets(random, random.IntN(14), Capacity)
		for _, kernel := range []func(dst, a, b []Set) int{join, joinPortable} {
			dst := make([]Set, len(a)*len(b)+lanes)
			if got, want := sorted(dst[:kernel(dst, a, b)]), sorted(naiveJoin(a, b)); !slices.Equal(got, want) {
				t.Fatalf("joining %x and %x gives %x, want %x", a, b, got, want)
			}
		}
		mask := Member(random.IntN(3))
		wanted := mask * random.Uint64N(2)
		want := slices.DeleteFunc(slices.Clone(a), func(s Set) bool { return s&mask != wanted })
		for _, kernel := range []func(dst, sets []Set, mask, want Set) int{filter, filterPortable} {
			dst := slices.Concat(a, make([]Set, lanes))
			if got := dst[:kernel(dst, dst[:len(a)], mask, wanted)]; !slices.Equal(got, want) {
				t.Fatalf("filtering %x for %x gives %x, want %x", a, wanted, got, want)
			}
		}
	}
}

func TestTableKernels(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for tables := minTables; tables <= 8; tables++ {
		stored := randomSets(random, blockSize, tables*perByte)
		queries := randomSets(random, 99, tables*perByte)
		chosen := &block{sets: [blockSize]Set(stored)}
		portable := &block{sets: chosen.sets}
		tabulate(chosen, tables)
		tabulatePortable(portable, tables)
		if chosen.tables != portable.tables {
			t.Errorf("%d tables differ", tables)
		}
		want := uint64(len(naiveJoin(stored, queries)))
		if a, b := count(chosen, queries, tables), countPortable(portable, queries, tables); a != want || b != want {
			t.Errorf("%d tables: %d pairs, and %d by the portable kernel, want %d", tables, a, b, want)
		}
	}
}
