package play

import (
	"slices"

	"backtrack/engine/document"
	"backtrack/engine/sudoku"
)

// Strike rules a cage's combination out, or lets it back in.
func Strike(doc *document.Document, cage sudoku.Clue, digits sudoku.Mask) {
	combination := document.Combination{Cell: cage.Corner(), Digits: digits}
	if i := slices.Index(doc.Struck, combination); i >= 0 {
		doc.Struck = slices.Delete(doc.Struck, i, i+1)
	} else {
		doc.Struck = append(doc.Struck, combination)
	}
}

// Struck reports whether the player has ruled a cage's combination out.
func Struck(doc document.Document, cage sudoku.Clue, digits sudoku.Mask) bool {
	return slices.Contains(doc.Struck, document.Combination{Cell: cage.Corner(), Digits: digits})
}

// Sum adds up what is known of some cells: the cages whose empty cells are all among
// them, and the digits elsewhere. It also counts the cells that this leaves out.
func Sum(position sudoku.Puzzle, cells []int) (sum, unknown int) {
	open := emptyIn(position.Givens, cells)
	for _, cell := range cells {
		sum += int(position.Givens[cell])
	}
	for _, cage := range position.Clues {
		empty := emptyIn(position.Givens, cage.Cells)
		outside := slices.ContainsFunc(empty, func(cell int) bool { return !slices.Contains(open, cell) })
		if cage.Kind != sudoku.Cage || cage.Value == sudoku.NoSum || len(empty) == 0 || outside {
			continue
		}
		sum += cage.Value
		for _, cell := range cage.Cells {
			sum -= int(position.Givens[cell])
		}
		open = slices.DeleteFunc(open, func(cell int) bool { return slices.Contains(empty, cell) })
	}
	return sum, len(open)
}
