package format

import (
	"slices"
	"strings"

	"backtrack/engine/sudoku"
)

// splitDelimited cuts a row of a spreadsheet or a table, in which a cell may
// be empty. It returns nil for any other line. A row is flawed if one field
// among several digits is something else: a label, or a slip to be named.
func splitDelimited(text string) (cells []string, flawed bool) {
	if cells = splitSpaced(text); cells != nil {
		return cells, false
	}
	for _, delimiter := range [...]string{",", ";", "\t", "|"} {
		if strings.Count(text, delimiter) < minCells-1 {
			continue
		}
		fields := strings.Split(text, delimiter)
		drawn := "|"
		if delimiter == "|" && (len(fields) != int(sudoku.Classic) || strings.ContainsAny(text, " .0-_")) {
			fields, drawn = strings.Split(strings.TrimSpace(text), delimiter), ""
		}
		fields = slices.DeleteFunc(fields, func(field string) bool { return field == drawn })
		if fields = tidyWords(fields); oneCellEach(fields) {
			return fields, false
		}
		odd := slices.IndexFunc(fields, notCell)
		if len(fields) >= int(sudoku.Classic) && !slices.ContainsFunc(fields[odd+1:], notCell) &&
			len(slices.DeleteFunc(slices.Clone(fields), func(field string) bool { return !isNumber(field) })) > 1 {
			return fields, true
		}
	}
	return nil, false
}

// splitSpaced cuts a 9×9 line whose blanks are spaces, which only a fixed
// width can show: a whole puzzle, or a row such as "| 5 3   |   7   |       |".
func splitSpaced(text string) (cells []string) {
	if len(text) == plainCells && strings.Trim(text, " 123456789") == "" &&
		strings.Contains(text, "  ") && len(strings.Fields(text)) != int(sudoku.Classic) {
		return splitCells(strings.ReplaceAll(text, " ", "."))
	}
	const shape = "| _ _ _ | _ _ _ | _ _ _ |"
	if text = strings.TrimSpace(text); len(text) != len(shape) {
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

// tidyWords returns the words with programs' spellings of a cell made plain:
// "5.0" is 5, and "null" is empty.
func tidyWords(words []string) []string {
	tidy := make([]string, len(words))
	for i, word := range words {
		if tidy[i] = strings.TrimSpace(word); len(tidy[i]) < 2 {
			continue
		}
		switch word = strings.ToLower(tidy[i]); word {
		case "null", "none", "nil", "nan", "na", "-1":
			tidy[i] = ""
		}
		for _, point := range [...]string{".0", ",0", "."} {
			if whole, cut := strings.CutSuffix(word, point); cut && isNumber(whole) {
				tidy[i] = whole
			}
		}
	}
	return tidy
}

// oneCellEach tells "1 12 . 4" and "1 78 389 2" from "53. .7. ...".
func oneCellEach(words []string) bool {
	return len(words) >= minCells && !slices.ContainsFunc(words, notCell)
}

func notCell(word string) bool { return len(word) > 1 && fromOne.value(word) < 0 && marks(word) == 0 }
