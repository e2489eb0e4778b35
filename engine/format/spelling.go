package format

import (
	"strconv"
	"strings"

	"backtrack/engine/sudoku"
)

// withoutErrorMarks takes the # off a spreadsheet's error values. It would make a
// comment of the row, and an empty row nearby would then take that row's place.
func withoutErrorMarks(text string) string {
	if strings.Contains(text, "#") {
		for _, value := range [...]string{"#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!", "#CALC!", "#ERROR!"} {
			text = strings.ReplaceAll(text, value, value[1:])
		}
	}
	return text
}

// withoutExponents spells "7.00e+00", as NumPy's savetxt writes a cell, as "7".
func withoutExponents(text string) string {
	if !strings.Contains(text, "e+0") && !strings.Contains(text, "E+0") {
		return text
	}
	var plain strings.Builder
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		var gap string
		gap, text, _ = strings.Cut(text, word)
		if number, err := strconv.ParseFloat(word, 64); err == nil && strings.Contains(word, "+0") {
			word = strconv.FormatFloat(number, 'g', -1, 64)
		}
		plain.WriteString(gap + word)
	}
	return plain.String() + text
}

// withoutLeadIn drops what introduces the cells of a row: a label such as "Row 1:",
// or the start of an assignment whose text goes on over the next lines.
func withoutLeadIn(text string) string {
	if _, literal, ok := strings.Cut(text, `= """`); ok {
		return literal
	}
	if _, literal, ok := strings.Cut(text, `= "`); ok && strings.HasSuffix(strings.TrimSpace(literal), "+") {
		return literal
	}
	label, cells, _ := strings.Cut(text, ":")
	if countBytes(cells, isDigit)+countBytes(cells, isBlank) < int(sudoku.Classic) {
		return text
	}
	number, named := strings.CutPrefix(strings.ToLower(strings.TrimSpace(label)), "r")
	if named && isNumber(strings.TrimSpace(strings.TrimPrefix(number, "ow"))) {
		return cells
	}
	return text
}

// isClock reports whether the text is a time such as "12:34" or "1:02:33".
func isClock(text string) bool {
	first, rest, _ := strings.Cut(text, ":")
	second, third, long := strings.Cut(rest, ":")
	return len(first) <= 2 && isNumber(first) && len(second) == 2 && (!long || len(third) == 2) && isNumber(second+third)
}
