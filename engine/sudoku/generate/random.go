package generate

import (
	"math/bits"
	"math/rand/v2"
)

// A random is a stream of choices that its seed fixes for good. PCG's output is
// specified; the way that rand.Rand turns it into ranges and shuffles is not.
type random struct{ *rand.PCG }

// below returns a number from 0 to n-1.
func (r random) below(n int) int {
	scaled, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(scaled)
}

// order returns the numbers from 0 to n-1, shuffled.
func (r random) order(n int) []int {
	order := make([]int, n)
	for i := range order {
		j := r.below(i + 1)
		order[i] = order[j]
		order[j] = i
	}
	return order
}

// scatter turns numbers that lie close together into seeds that do not.
func scatter(n uint64) uint64 { return rand.NewPCG(n, n).Uint64() }
