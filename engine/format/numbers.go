package format

import (
	"strconv"
	"strings"
)

var (
	cellName = pattern(`(?i)^r(\d+)c(\d+)$`)
	cellPair = pattern(`(?i)\br\d+c\d+\b|\(\s*\d+\s*[, ]\s*\d+\s*\)|\b[A-J][1-9]\b`)
)

// numbers returns the whole numbers of a row, whatever words and punctuation stand
// between them. The name of a cell, "r2c5" or "B5", counts as its row and its column.
func (r *row) numbers() (numbers []int) {
	const rowLetters = "abcdefghi"
	var lettered int
	for token := range strings.FieldsFuncSeq(r.text, isPunctuation) {
		if number, err := strconv.Atoi(strings.TrimPrefix(token, "u")); err == nil {
			numbers = append(numbers, number)
			continue
		}
		if !isDigit(token[len(token)-1]) {
			continue
		}
		letter := strings.Replace(strings.ToLower(token[:1]), "j", "i", 1)
		if index := strings.Index(rowLetters, letter); index >= 0 && len(token) == len("B5") {
			numbers = append(numbers, index+1, int(token[1]-'0'))
			lettered += 2
		} else if name := cellName().FindStringSubmatch(token); name != nil {
			row, _ := strconv.Atoi(name[1])
			col, _ := strconv.Atoi(name[2])
			numbers = append(numbers, row, col)
		}
	}
	if lettered == len(numbers) {
		return nil // names of variables, or headings
	}
	return numbers
}

func isPunctuation(r rune) bool {
	return r > 'z' || !isDigit(byte(r)) && !isLetter(byte(r)) && r|0x20 != 'x'
}

// namesCells reports whether the row spells out at least two cells unmistakably.
func (r *row) namesCells() bool { return len(cellPair().FindAllStringIndex(r.text, 2)) == 2 }
