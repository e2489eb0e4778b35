package format

import (
	"errors"
	"math/bits"
	"strings"
	"unicode/utf16"
)

// The codes of an lz-string stream that are not entries of its dictionary.
const (
	lzNarrow = iota // an 8-bit character follows
	lzWide          // a 16-bit one
	lzEnd
	lzEntries
)

// A bitStream reads base64 text, six bits to a character.
type bitStream struct {
	text   string
	at     int
	broken bool // it ran out, or met a character that is not base64
}

// read assembles a number low bit first, from characters read high bit first.
func (s *bitStream) read(width int) (number int) {
	for bit := range width {
		value := -1
		if s.at/6 < len(s.text) {
			value = strings.IndexByte(letterChars+digitChars+"+/", s.text[s.at/6])
		}
		s.broken = s.broken || value < 0
		number |= value >> (5 - s.at%6) & 1 << bit
		s.at++
	}
	return number
}

// unpackLZString undoes lz-string's compressToBase64. The Go packages for it
// cannot cap their output, which grows with the square of the input; here an
// entry of the dictionary is only a stretch of the output.
func unpackLZString(text string) (string, error) {
	type stretch struct{ from, to int }
	in := bitStream{text: text}
	dictionary := make([]stretch, lzEntries)
	var out []uint16
	var last stretch
	for len(out) <= maxObject {
		start := len(out)
		switch code := in.read(bits.Len(uint(len(dictionary)))); {
		case in.broken || code > len(dictionary) || code == len(dictionary) && start == 0:
			return "", errors.New("the link is cut short or damaged")
		case code == lzEnd:
			return string(utf16.Decode(out)), nil
		case code == lzNarrow || code == lzWide:
			out = append(out, uint16(in.read(8<<code)))
			dictionary = append(dictionary, stretch{start, start + 1})
		case code == len(dictionary):
			out = append(append(out, out[last.from:last.to]...), out[last.from])
		default:
			out = append(out, out[dictionary[code].from:dictionary[code].to]...)
		}
		if start > 0 {
			dictionary = append(dictionary, stretch{last.from, last.to + 1})
		}
		last = stretch{start, len(out)}
	}
	return "", tooLong("the unpacked link", maxObject)
}
