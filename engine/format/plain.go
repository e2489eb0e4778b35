package format

import (
	"encoding/binary"
	"slices"

	"backtrack/engine/sudoku"
)

// Long lists are nearly always plain: 81 characters of "." and 0 to 9 on each
// line. This file reads and writes those eight cells at a time, one in each
// byte of a word:
//
//	'.'  0010 1110
//	'0'  0011 0000    bit 4 tells a digit from a dot,
//	'9'  0011 1001    and a digit's low half is its value
//
// A line is not a whole number of words, so its last word overlaps the one before.
const (
	plainCells = 81
	wordCells  = 8
	eachByte   = 0x0101010101010101
)

// readPlain decodes a plain line. It reports whether the text is one, and
// whether it has an empty cell.
func readPlain(grid *[plainCells]sudoku.Digit, text *[plainCells]byte) (ok, open bool) {
	var wrong, empty uint64
	for i := 0; i < plainCells; i += wordCells {
		at := min(i, plainCells-wordCells)
		word := binary.LittleEndian.Uint64(text[at : at+wordCells])
		digits := word & (word >> 4 & eachByte * 0x0F)
		// Write the digits back, with dots where bit 4 was clear, and compare.
		wrong |= word ^ (digits + '.'*eachByte + word>>3&(2*eachByte)) | aboveNine(digits)
		empty |= ^nonZero(digits)
		storeWord((*[wordCells]sudoku.Digit)(grid[at:at+wordCells]), digits)
	}
	return wrong == 0, empty&eachByte != 0
}

// AppendLine is [sudoku.Grid.AppendLine], made faster for a valid 9×9 grid.
func AppendLine(text []byte, grid sudoku.Grid) []byte {
	if len(grid) != plainCells {
		return grid.AppendLine(text)
	}
	start := len(text)
	text = slices.Grow(text, plainCells)[:start+plainCells]
	line, cells := (*[plainCells]byte)(text[start:]), (*[plainCells]sudoku.Digit)(grid)
	for i := 0; i < plainCells; i += wordCells {
		at := min(i, plainCells-wordCells)
		digits := loadWord((*[wordCells]sudoku.Digit)(cells[at : at+wordCells]))
		binary.LittleEndian.PutUint64(line[at:at+wordCells], digits+'.'*eachByte+nonZero(digits)<<1)
	}
	return text
}

// nonZero and aboveNine set one bit in each such byte. Bytes must be below 16.
func nonZero(digits uint64) uint64   { return (digits + 15*eachByte) >> 4 & eachByte }
func aboveNine(digits uint64) uint64 { return (digits + 6*eachByte) & (16 * eachByte) }

// loadWord and storeWord each compile to one instruction.
func loadWord(d *[wordCells]sudoku.Digit) uint64 {
	return uint64(d[0]) | uint64(d[1])<<8 | uint64(d[2])<<16 | uint64(d[3])<<24 |
		uint64(d[4])<<32 | uint64(d[5])<<40 | uint64(d[6])<<48 | uint64(d[7])<<56
}

func storeWord(d *[wordCells]sudoku.Digit, word uint64) {
	d[0], d[1], d[2], d[3] = sudoku.Digit(word), sudoku.Digit(word>>8), sudoku.Digit(word>>16), sudoku.Digit(word>>24)
	d[4], d[5], d[6], d[7] = sudoku.Digit(word>>32), sudoku.Digit(word>>40), sudoku.Digit(word>>48), sudoku.Digit(word>>56)
}
