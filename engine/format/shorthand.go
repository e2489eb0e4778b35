package format

import (
	"fmt"
	"slices"
	"strings"

	"backtrack/engine/document"
	"backtrack/engine/sudoku"
)

// In the shorthand for killers a cell is a sum, or points at a neighbour in
// its cage. The pointers are listed as they lie around the cell.
const (
	shorthandSums     = digitChars + "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"
	shorthandPointers = "`^'" + "< >" + ",v."
)

func findShorthand(text string) []part {
	if !containsOneOf(text, "<>^v`") {
		return nil
	}
	for word := range strings.FieldsSeq(text) {
		if len(word) < plainCells/2 || strings.Trim(word, shorthandSums+shorthandPointers) != "" {
			continue
		}
		// Backticks at both ends are Markdown, and so cannot be the only pointers.
		if strings.ContainsAny(word, "<>^v") || strings.Contains(strings.Trim(word, "`"), "`") {
			if inner := strings.Trim(word, "<>"); len(inner) == plainCells && !strings.ContainsAny(inner, "<>^v`") {
				return nil
			}
			if len(word) != plainCells {
				word = strings.Trim(word, "`")
			}
			return one(readShorthand(word))
		}
	}
	return nil
}

func readShorthand(text string) (document.Document, error) {
	const size = sudoku.Classic
	if len(text) != size.Cells() {
		return document.Document{}, wrongCount(len(text), size)
	}
	p := sudoku.New(size)
	cageAt := map[int]int{}
	for cell := range text {
		head := cell
		for steps := 0; !strings.Contains(shorthandSums, text[head:head+1]); steps++ {
			at := size.Square(head)
			way := strings.IndexByte(shorthandPointers, text[head])
			at.Row, at.Col = at.Row+way/3-1, at.Col+way%3-1
			if min(at.Row, at.Col) < 0 || max(at.Row, at.Col) >= int(size) {
				return document.Document{}, fmt.Errorf("%v points off the grid", size.Square(head))
			}
			head = size.Cell(at)
			if steps > len(text) {
				return document.Document{}, fmt.Errorf("the pointers from %v go round in a loop", size.Square(cell))
			}
		}
		if _, known := cageAt[head]; !known {
			cageAt[head] = len(p.Clues)
			sum := strings.IndexByte(shorthandSums, text[head])
			p.Clues = append(p.Clues, sudoku.Clue{Kind: sudoku.Cage, Value: sum})
		}
		cage := &p.Clues[cageAt[head]]
		cage.Cells = append(cage.Cells, cell)
	}
	// One cell with no sum constrains nothing: it is how an uncaged cell is spelled.
	p.Clues = slices.DeleteFunc(p.Clues, func(c sudoku.Clue) bool {
		return len(c.Cells) == 1 && c.Value == sudoku.NoSum
	})
	return document.FromSudoku(p), nil
}
