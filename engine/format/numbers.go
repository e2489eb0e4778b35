package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

var (
	cellName     = pattern(`(?i)^r(\d+)c(\d+)$`)
	mistypedName = pattern(`(?i)^(r\d+[a-z]\d*|(r|\d+)c\d+|[a-z]\d+c\d+)$`)
	cellPair     = pattern(`(?i)\br\d+c\d+\b|\(\s*\d+\s*[, ]\s*\d+\s*\)|\b[A-J][1-9]\b`)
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
		if len(token) > len("B5") && containsOneOf(token, digitChars) &&
			mistypedName().MatchString(token) && !cellName().MatchString(token) {
			numbers = append(numbers, -1, -1) // off any grid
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

// spellsNames reports whether the row has a cell's name such as r2c5, which counts from 1.
func (r *row) spellsNames() bool {
	return slices.ContainsFunc(strings.FieldsFunc(r.text, isPunctuation), cellName().MatchString)
}

// namedRule returns the name of a variant's rule, if the row is that and some cells.
func (r *row) namedRule() string {
	name, _, _ := strings.Cut(strings.TrimSpace(r.text), " ")
	if r.kind != remark || !namesRule(name) || !r.namesCells() {
		return ""
	}
	return fmt.Sprintf("%.40q", strings.TrimFunc(name, isPunctuation))
}
