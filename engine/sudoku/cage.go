package sudoku

import (
	"fmt"
	"slices"

	"backtrack/engine/sudoku/constraint"
)

// Cage is the kind of clue whose digits all differ and add up to its value.
const Cage ClueKind = "cage"

// NoSum is the value of a cage whose digits must only differ.
const NoSum = 0

func cageRule() rule { return rule{shape: area, check: checkCage, lower: lowerCage} }

func checkCage(cage Clue, size Size) error {
	if size > MaxKiller {
		return fmt.Errorf("a %v grid cannot have cages: the limit is %v", size, MaxKiller)
	}
	if cage.Value < 0 {
		return fmt.Errorf("a cage cannot have the negative sum %d", cage.Value)
	}
	return nil
}

func lowerCage(cage Clue, _ Puzzle) []constraint.Constraint {
	scope := constraint.Scope{Cells: cage.Cells}
	distinct := &constraint.Distinct{Scope: scope}
	if cage.Value == NoSum {
		return []constraint.Constraint{distinct}
	}
	return []constraint.Constraint{distinct, &constraint.Sum{Scope: scope, Total: cage.Value, Different: true}}
}

// CageIndex returns, for each cell, the index among the clues of the last cage
// that holds it, or NoClue.
func (p Puzzle) CageIndex() []int {
	index := slices.Repeat([]int{NoClue}, p.Size.Cells())
	for i, clue := range p.Clues {
		if clue.Kind != Cage {
			continue
		}
		for _, cell := range clue.Cells {
			index[cell] = i
		}
	}
	return index
}
