package format

import (
	"bufio"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
	"sync"

	"backtrack/engine/sudoku"
)

// splitTable cuts a row of a spreadsheet or a table, in which a cell may be empty.
// It returns nil for any other line.
func splitTable(text string) []string {
	if cells := splitSpaced(text); cells != nil {
		return cells
	}
	for _, delimiter := range "\t;,|&" {
		if strings.Count(text, string(delimiter)) < minCells-1 {
			continue
		}
		fields := tidy(splitAt(delimiter, text))
		if len(fields) >= minCells && !slices.ContainsFunc(fields, holdsSeveral) {
			return fields
		}
	}
	return nil
}

// csvBuffers spares each line the buffer that a CSV reader would make for it.
var csvBuffers = sync.Pool{New: func() any { return bufio.NewReader(nil) }}

func splitAt(delimiter rune, text string) []string {
	switch {
	case delimiter == ',':
		text = strings.Trim(strings.TrimRight(text, "; "), "| ")
	case delimiter == '&':
		text, _, _ = strings.Cut(text, `\\`)
	case delimiter == '|' && (strings.Count(text, "|") != int(sudoku.Classic)-1 || strings.ContainsAny(text, " .0-_")):
		text = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(text), "|"), "|")
		if strings.Contains(text, " || ") {
			text = strings.ReplaceAll(text, "||", "|") // the side of a box
		}
	}
	buffer := csvBuffers.Get().(*bufio.Reader)
	defer csvBuffers.Put(buffer)
	buffer.Reset(strings.NewReader(text))
	reader := csv.NewReader(buffer)
	reader.Comma, reader.LazyQuotes = delimiter, true
	fields, _ := reader.Read() // with lazy quotes, any line is a record
	return slices.DeleteFunc(fields, func(field string) bool { return field == "|" })
}

// holdsSeveral reports whether a field is several cells, which shows that the
// delimiter was only decoration.
func holdsSeveral(field string) bool {
	if fromOne.value(field) >= 0 {
		return false
	}
	if _, cell, labelled := strings.Cut(field, ": "); labelled && fromOne.value(cell) >= 0 {
		return true
	}
	tokens := strings.FieldsFunc(field, func(r rune) bool { return r != '/' && partsCells(r) })
	if len(tokens) > 1 {
		return !slices.ContainsFunc(tokens, isWord)
	}
	return countBytes(field, isBlank) > 1 && countBytes(field, isLetter) <= minCells ||
		!isWord(field) && len(field) > 2 && (field[0] == '0' || !isNumber(field))
}

// splitSpaced cuts a 9×9 line whose blanks are spaces, which only a fixed
// width can show: a whole puzzle, or a row such as "| 5 3   |   7   |       |".
func splitSpaced(text string) (cells []string) {
	if len(text) == plainCells && strings.Trim(text, " 123456789") == "" &&
		strings.Contains(text, "  ") && len(strings.Fields(text)) != int(sudoku.Classic) {
		return strings.Split(strings.ReplaceAll(text, " ", "."), "")
	}
	const shape = "| _ _ _ | _ _ _ | _ _ _ |"
	text = strings.TrimSpace(text)
	if len(text) != len(shape) {
		return nil
	}
	for i := range len(shape) {
		if shape[i] == '_' && text[i] != '|' {
			cells = append(cells, strings.TrimSpace(text[i:i+1]))
		} else if shape[i] != text[i] {
			return nil
		}
	}
	return cells
}

// tidy makes programs' spellings of a cell plain, in place: "5.0" is 5, "null" is
// empty, and SudoCue's "u5" is a player's entry.
func tidy(tokens []string) []string {
	for i, token := range tokens {
		tokens[i] = strings.Trim(token, ` "'`)
		if len(tokens[i]) < 2 || len(tokens[i]) > len("16.000") {
			continue
		}
		token = strings.ToLower(tokens[i])
		whole, fraction, _ := strings.Cut(strings.Replace(token, ",", ".", 1), ".")
		switch {
		case slices.Contains([]string{"null", "none", "nil", "nan", "na"}, token):
			tokens[i] = ""
		case token[0] == 'u' && isNumber(token[1:]):
			tokens[i] = "+" + token[1:]
		case len(tokens) >= minCells && isNumber(whole) && (fraction == "0" || fraction == "" && !isGrouped(tokens)):
			tokens[i] = whole
		}
	}
	return tokens
}

// isGrouped tells "53. .7. ..." from NumPy's "5. 3. 0.".
func isGrouped(tokens []string) bool {
	return slices.ContainsFunc(tokens, func(token string) bool { return strings.HasPrefix(token, ".") })
}

// isWord reports whether a token cannot be cells of a 9×9, nor one cell of a larger grid.
func isWord(token string) bool {
	if strings.Trim(token, "Q._-") == "" {
		return false // a row of queens
	}
	return len(token) > 1 && countBytes(token, func(c byte) bool { return isLetter(c) || c == foreign || c == '(' }) > 0
}

func isDecimal(text string) bool {
	whole, fraction, _ := strings.Cut(text, ".")
	return isNumber(whole) && isNumber(fraction) && len(text) != int(sudoku.Classic)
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
