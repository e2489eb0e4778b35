package constraint

import (
	"iter"
	"math/bits"
	"strings"
)

// A Digit is a cell's value, from 1 to the grid's size, or Empty.
type Digit uint8

// Empty is the value of a cell with no digit.
const Empty Digit = 0

// Symbols holds the character for each digit, Empty first.
const Symbols = ".123456789ABCDEFGHIJKLMNOP"

// String returns the digit's symbol: ".", "1" to "9", then "A" to "P".
func (d Digit) String() string { return Symbols[d : d+1] }

// DigitOf returns the digit that a symbol stands for, in either letter case.
// Both "." and "0" are Empty.
func DigitOf(symbol rune) (Digit, bool) {
	switch {
	case symbol == '.':
		return Empty, true
	case '0' <= symbol && symbol <= '9':
		return Digit(symbol - '0'), true
	case 'A' <= symbol && symbol <= 'P':
		return Digit(symbol-'A') + 10, true
	case 'a' <= symbol && symbol <= 'p':
		return Digit(symbol-'a') + 10, true
	}
	return Empty, false
}

// Mask returns the mask that holds this digit alone, or none for Empty.
func (d Digit) Mask() Mask { return Mask(1) << (d & 31) >> 1 }

// A Mask is a set of digits: bit 0 stands for 1, bit 1 for 2, and so on.
type Mask uint32

// Has reports whether the digit is in the set.
func (m Mask) Has(d Digit) bool { return m&d.Mask() != 0 }

// Count returns the number of digits in the set.
func (m Mask) Count() int { return bits.OnesCount32(uint32(m)) }

// Lowest returns the smallest digit of a set that is not empty.
func (m Mask) Lowest() Digit { return Digit(bits.TrailingZeros32(uint32(m)) + 1) }

// Highest returns the largest digit of the set, or Empty.
func (m Mask) Highest() Digit { return Digit(bits.Len32(uint32(m))) }

// All yields the digits of the set in rising order.
func (m Mask) All() iter.Seq[Digit] {
	return func(yield func(Digit) bool) {
		for rest := m; rest != 0 && yield(rest.Lowest()); {
			rest &= rest - 1
		}
	}
}

// Sum adds up the digits of the set.
func (m Mask) Sum() int {
	sum := 0
	for d := range m.All() {
		sum += int(d)
	}
	return sum
}

// String lists the digits of the set, such as "2, 5, 7".
func (m Mask) String() string {
	symbols := make([]string, 0, m.Count())
	for d := range m.All() {
		symbols = append(symbols, d.String())
	}
	return strings.Join(symbols, ", ")
}
