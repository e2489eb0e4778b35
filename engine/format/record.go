package format

import (
	"cmp"
	"slices"
	"strings"

	"backtrack/engine/sudoku"
)

// A field is what a key's name says about its value.
type field uint8

// The fields, in the order in which a line has them.
const (
	labelField field = iota
	rowField
	columnField
	otherField
	valueField
	colourField
	givenField
)

func fieldOf(key string) field {
	switch strings.ToLower(key) {
	case "id", "name", "label":
		return labelField
	case "row", "r", "y":
		return rowField
	case "col", "column", "c", "x":
		return columnField
	case "value", "val", "v", "digit", "number":
		return valueField
	case "color", "colour", "class", "style":
		return colourField
	case "given", "isgiven", "fixed", "isfixed", "locked", "readonly":
		return givenField
	}
	return otherField
}

// asCell returns an object or element that is one cell of a row as a leaf.
func (n node) asCell() (cell node, ok bool) {
	elements := []string{"td", "th", "cell", "c", "input", "span", "b", "strong"}
	isElement := slices.Contains(elements, strings.ToLower(n.key))
	cell = node{line: n.line}
	for _, child := range n.children {
		switch field := fieldOf(child.key); {
		case field == rowField || field == columnField ||
			child.isList && (len(child.children) > 0 && child.key != "notes" || isElement):
			return cell, false
		case field == valueField && len(child.text) <= len("null") || child.key == "" && isElement:
			cell.text += strings.TrimSpace(child.text)
			ok = true
		case !isElement && strings.ContainsAny(child.text, digitChars):
			return cell, false
		}
	}
	cell.text = n.markEntry(cell.text)
	return cell, ok || isElement
}

// markEntry spells a digit as a player's, if the node says that it is not a given.
func (n node) markEntry(digit string) string {
	entered := slices.ContainsFunc(n.children, func(child node) bool {
		return fieldOf(child.key) == givenField && child.text == "false"
	})
	if entered && isNumber(digit) && digit != "0" {
		return "u" + digit
	}
	return digit
}

// asLine returns the line that a list stands for: a row, a whole grid, or a record.
func (n node) asLine() (string, bool) {
	if n.isFlat() {
		if text, ok := n.asRow(); ok {
			return text, true
		}
	}
	if n.isPairs() && !n.isFlat() {
		return n.spelled(), true
	}
	return n.asRecord()
}

// asRow joins the cells of a list of cells.
func (n node) asRow() (string, bool) {
	var cells []string
	for _, child := range n.children {
		if child.key == "" {
			cells = append(cells, strings.TrimSuffix(strings.TrimSpace(child.text), ","))
		} else if len(n.children) < minCells ||
			fieldOf(child.key) == otherField && child.key != n.children[len(n.children)-1].key {
			return "", false
		}
	}
	if len(cells) == 0 {
		return n.asRepeated()
	}
	if len(n.children) == 1 {
		return strings.TrimSuffix(n.children[0].text, ","), true
	}
	if slices.ContainsFunc(cells, func(cell string) bool {
		return len(cell) >= minCells && !strings.ContainsAny(cell, ", ") && cell != "null"
	}) {
		return "", false // each is a row, or a puzzle
	}
	if n.children[0].line != n.children[len(n.children)-1].line &&
		slices.ContainsFunc(cells, func(cell string) bool { return len(cell) > len("null") }) {
		return joinWrapped(nonEmpty(cells))
	}
	return strings.Join(cells, ","), true
}

// asRepeated joins the text of elements that have one name, if each is a number.
func (n node) asRepeated() (string, bool) {
	var cells []string
	for _, child := range n.children {
		if child.key != n.children[0].key || len(child.text) > 2 {
			return "", false
		}
		cells = append(cells, child.text)
	}
	return strings.Join(cells, ","), len(cells) > 0
}

// joinWrapped joins the lines of a list, unless they are the rows of a grid.
func joinWrapped(lines []string) (string, bool) {
	joined := strings.Join(lines, ",")
	if !strings.Contains(lines[0], ",") {
		joined = strings.Join(lines, " ")
	}
	whole := parseRow(0, joined)
	cells := len(whole.fields)
	isGrid := cells > smallest.Cells() && cells == nearestSize(cells).Cells() && len(lines) != int(nearestSize(cells))
	return joined, whole.kind == filled && (isGrid || len(lines) < minCells && cells <= int(sudoku.MaxSize))
}

// isPairs reports whether a list is a row and a column, or a list of such.
func (n node) isPairs() bool {
	if n.isFlat() {
		r := row{text: n.spelled()}
		return len(r.numbers()) == 2 && len(r.text) <= len("(label 16, 16 )")+len(n.children)
	}
	return !slices.ContainsFunc(n.children, func(child node) bool {
		if child.isList {
			return !child.isFlat() || !child.isPairs()
		}
		return strings.ContainsAny(child.text, digitChars)
	})
}

// asRecord returns the line for a few numbers with, perhaps, a list of cells: a cage,
// a given, or a row with its label.
func (n node) asRecord() (string, bool) {
	const maxNumbers = 8
	var numbers, lists int
	for _, child := range n.children {
		switch {
		case !child.isList && len(child.text) >= longRun &&
			countBytes(child.text, isDigit) > maxNumbers && child.key != "cells":
			return "", false
		case !child.isList && child.key != "" && len(child.text) >= minCells &&
			fieldOf(child.key) == otherField && child.key != "cells" &&
			parseRow(0, child.text).weight == certain:
			return "", false
		case !child.isList:
			r := row{text: child.text}
			numbers += min(1, len(r.numbers()))
		case child.isPairs():
		case child.isFlat() && len(strings.FieldsFunc(child.spelled(), isPunctuation)) < smallest.Cells():
			lists++
		default:
			return "", false
		}
	}
	if numbers == 0 || numbers > maxNumbers || lists > 1 {
		return "", false
	}
	return n.spelled(), true
}

// spelled writes out a record with its row before its column, whatever the order of its keys.
func (n node) spelled() string {
	if !n.isList {
		return n.text
	}
	children := slices.Clone(n.children)
	slices.SortStableFunc(children, func(a, b node) int { return cmp.Compare(fieldOf(a.key), fieldOf(b.key)) })
	var text []string
	if len(children) > 0 && children[0].key != "" {
		text = append(text, "label") // so that it weighs as words with numbers do
	}
	for _, child := range children {
		switch field := fieldOf(child.key); {
		case field >= colourField, field == labelField && len(child.text) > 2:
		case field == valueField && !child.isList:
			text = append(text, n.markEntry(child.text))
		case child.isList && child.isFlat() && child.isPairs():
			text = append(text, "("+strings.TrimPrefix(child.spelled(), "label ")+")")
		default:
			text = append(text, child.spelled())
		}
	}
	return strings.Join(text, " ")
}
