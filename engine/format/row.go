package format

import (
	"slices"
	"strings"

	"backtrack/engine/sudoku"
)

// A row is a line that is not a puzzle by itself.
type row struct {
	line  int
	kind  rowKind
	cells []string
	solid bool // nothing parts the cells
}

// maxRow is more bytes than the cells of any grid take, however they are spaced.
const maxRow = 64 << 10

type rowKind uint8

const (
	prose  rowKind = iota // words, which end a grid
	border                // a rule, which is passed over
	filled                // cells
	wordy                 // cells, unless it is a title: "INTERMEDIATE"
	faint                 // cells only in a grid with the same blank: "---|---|---"
	vacant                // a spreadsheet's empty row, inside the grid or not
)

// parseRow cuts a line into cells, and says how much like a row it looks.
func parseRow(line int, text string) row {
	if len(text) > maxRow {
		return row{line: line}
	}
	text = strings.ReplaceAll(withoutExponents(withoutLeadIn(text)), "->", " ")
	text = withoutRemark(strings.ReplaceAll(strings.ReplaceAll(text, `"`, ""), "'", ""))
	r := row{line: line}
	if bare := strings.Trim(text, " \t,;"); strings.ContainsAny(text, bracketChars) || isDate(bare) || isClock(bare) {
		return r
	}
	var flawed bool
	if r.cells, flawed = splitDelimited(text); flawed {
		r.kind = filled
		return r
	} else if r.cells == nil {
		words := strings.FieldsFunc(text, partsCells)
		r.cells, r.solid = tidyWords(words), len(words) == 1
		if !oneCellEach(r.cells) {
			if countBytes(text, isLetter) > 2 && !sameLength(words) {
				return r
			}
			r.cells = splitCells(strings.Join(words, ""))
		}
	}
	r.kind = classify(text, r.cells)
	return r
}

func partsCells(r rune) bool {
	switch r {
	case ' ', '\t', ',', ';', '|', '!', ':', '/', '+', '>':
		return true
	}
	return false
}

// withoutRemark cuts off words that follow nine or more cells, as in
// "1 2 . 6 . 4 5 . .  ED=7.2".
func withoutRemark(text string) string {
	cells := 0
	for i := range len(text) {
		switch c := text[i]; {
		case isDigit(c) || isBlank(c):
			cells++
		case c == ' ' || c == '\t' || c == '|':
		case cells == int(sudoku.Classic) && (text[i-1] == ' ' || text[i-1] == '\t') && isRemark(text[i:]):
			return text[:i]
		default:
			return text
		}
	}
	return text
}

// isRemark reports whether the text starts with a word that cannot be cells.
func isRemark(text string) bool {
	word, _, _ := strings.Cut(text, " ")
	stray := func(c byte) bool { return c != '|' && !isBlank(c) && !isDigit(c) && (!isLetter(c) || c|0x20 > 'p') }
	return len(word) > 1 && countBytes(word, stray) > 0 && !strings.Contains(word, "\t") && tidyWords([]string{word})[0] != ""
}

func isDate(text string) bool {
	if len(text) != len("2000-01-31") {
		return false
	}
	parts := strings.FieldsFunc(text, func(r rune) bool { return r == '-' || r == '/' || r == '.' })
	return len(parts) == 3 && len(parts[1]) == 2 && isNumber(strings.Join(parts, ""))
}

func sameLength(words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return len(word) != len(words[0]) })
}

func classify(text string, cells []string) rowKind {
	all := strings.Join(cells, "")
	digits, letters := countBytes(all, isDigit), countBytes(all, isLetter)
	others := len(all) - digits - letters - countBytes(all, isBlank)
	switch {
	case all == "" && len(cells) > 0 && !strings.ContainsFunc(text, func(r rune) bool { return r > ';' && r != '|' }):
		return vacant
	case digits+letters == 0 && (all == "" && len(cells) == 0 || others > 0 || strings.Contains(text, "+") ||
		all != "" && strings.Trim(all, all[:1]) != ""):
		return border
	case len(cells) < minCells-1, len(cells) <= maxWidth && strings.Contains(text, "/"):
		return prose
	case digits+letters == 0 && all != "" && !strings.ContainsAny(all, ".xX"):
		return faint
	case letters+others == 0, letters+others == 1 && len(cells) > minCells:
		return filled // the odd one out is a label or a slip
	case letters+others == 2 && len(cells) > int(sudoku.Classic) && !strings.ContainsAny(all[1:len(all)-1], letterChars):
		return filled // labelled at both ends
	case len(cells) <= maxTitleDigits || others > 1 || others == 1 && digits == 0 || mixedCase(all):
		return prose
	case 2*letters > len(all) || letters > 2 && strings.ContainsAny(strings.ToUpper(all), "RSTUWY"):
		return wordy
	}
	return filled
}

func mixedCase(text string) bool {
	upper := countBytes(text, func(c byte) bool { return isLetter(c) && c < 'a' })
	return upper > 0 && upper < countBytes(text, isLetter)
}
