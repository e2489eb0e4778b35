package host

import "unicode"

// ASCIIDigit returns 0 to 9 for a decimal digit of any script, such as the ۷ or ७
// of a Persian or Hindi keyboard, and any other character as it is.
func ASCIIDigit(r rune) rune {
	if !unicode.IsDigit(r) {
		return r
	}
	// Unicode keeps each script's digits in a run from zero to nine. Runs may touch.
	first := r
	for unicode.IsDigit(first - 1) {
		first--
	}
	return '0' + (r-first)%10
}
