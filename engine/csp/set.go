package csp

import (
	"iter"
	"math/bits"

	"backtrack/engine/search"
)

const wordBits = 64

// A Set holds numbers from 1, a bit each: the values of a domain, or depths.
type Set []uint64

func wordsFor(most int) int { return most/wordBits + 1 }

// Has reports whether a number is in the set.
func (s Set) Has(n int) bool {
	word := uint(n) / wordBits
	return word < uint(len(s)) && s[word]>>(uint(n)%wordBits)&1 != 0
}

// Count returns the size of the set.
func (s Set) Count() int {
	count := 0
	for _, word := range s {
		count += bits.OnesCount64(word)
	}
	return count
}

// After returns the least member greater than n, or search.NoValue.
func (s Set) After(n int) int {
	for from := uint(n + 1); from/wordBits < uint(len(s)); from += wordBits - from%wordBits {
		if rest := s[from/wordBits] >> (from % wordBits); rest != 0 {
			return int(from) + bits.TrailingZeros64(rest)
		}
	}
	return search.NoValue
}

// All yields the members in rising order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for n := s.After(0); n != search.NoValue && yield(n); {
			n = s.After(n)
		}
	}
}

// last returns the greatest member, or 0.
func (s Set) last() int {
	for i := len(s) - 1; i >= 0; i-- {
		if s[i] != 0 {
			return i*wordBits + bits.Len64(s[i]) - 1
		}
	}
	return 0
}

func (s *Set) add(n int) {
	for n/wordBits >= len(*s) {
		*s = append(*s, 0)
	}
	(*s)[uint(n)/wordBits] |= 1 << (uint(n) % wordBits)
}

func (s Set) remove(n int) { s[uint(n)/wordBits] &^= 1 << (uint(n) % wordBits) }
