package demo

import (
	"context"
	"fmt"
	"slices"

	"backtrack/engine/board"
	"backtrack/engine/search"
	"backtrack/engine/sudoku"
)

// A Bug is a classic mistake. Each is a wrapper round a small Sudoku's real rules:
// the search itself has no flag for them.
type Bug string

// The bugs.
const (
	NoBug       Bug = ""
	NoUndo      Bug = "no-undo"
	LateCheck   Bug = "late-check"
	NoCheck     Bug = "no-check"
	SharedState Bug = "shared-state"
)

func (bug Bug) plant(b board.Sudoku) (board.Subject, error) {
	p := b.Position()
	switch bug {
	case NoBug:
		return b, nil
	case NoUndo:
		rules := func() search.Rules { return noUndo{newStaleRules(p, make(sudoku.Grid, len(p.Givens)))} }
		return staleBoard{Sudoku: b, rules: rules, sentence: neverErased}, nil
	case LateCheck:
		return uncheckedBoard{b, func() search.Rules { return sudoku.NewBruteForce(p) }}, nil
	case NoCheck:
		return uncheckedBoard{b, func() search.Rules { return noCheck{sudoku.NewBruteForce(p)} }}, nil
	case SharedState:
		return solveTwice(b)
	default:
		return nil, fmt.Errorf("unknown bug %q", bug)
	}
}

// staleDigit is the rule by which a legal digit is rejected for one that should be gone.
const staleDigit search.Rule = "stale-digit"

// staleDigits are the digits that a solver sees although they are not on its board.
type staleDigits sudoku.Grid

func (d staleDigits) Bytes() int { return len(d) }

// staleRules are rules whose check also sees stale digits.
type staleRules struct {
	search.ExplainingRules
	size  sudoku.Size
	stale staleDigits
}

func newStaleRules(p sudoku.Puzzle, stale sudoku.Grid) staleRules {
	return staleRules{sudoku.NewBacktracking(p), p.Size, staleDigits(stale)}
}

func (r staleRules) Legal(cell, value int) bool {
	_, blocked := r.blame(cell, value)
	return !blocked && r.ExplainingRules.Legal(cell, value)
}

// blame finds a stale digit in one of a cell's units.
func (r staleRules) blame(cell, value int) (reason search.Reason, found bool) {
	layout := r.size.Layout()
	for _, index := range layout.UnitsOf[cell] {
		unit := layout.Units[index]
		i := slices.IndexFunc(unit.Cells, func(peer int) bool { return int(r.stale[peer]) == value })
		if i >= 0 {
			return search.Reason{Rule: staleDigit, Constraint: sudoku.NameUnit(unit), Blamed: unit.Cells[i : i+1]}, true
		}
	}
	return search.Reason{}, false
}

func (r staleRules) Explain(state *search.State) search.Reason {
	if last := state.Last; last.Kind == search.Reject && r.ExplainingRules.Legal(last.Cell, last.Value) {
		reason, _ := r.blame(last.Cell, last.Value)
		return reason
	}
	return r.ExplainingRules.Explain(state)
}

func (r staleRules) Detail() search.Payload { return slices.Clone(r.stale) }

// noUndo are rules that leave an erased digit behind, until it is written over.
// Those digits are their memory.
type noUndo struct{ staleRules }

func (r noUndo) Place(cell, value int) {
	r.stale[cell] = sudoku.Empty
	r.staleRules.Place(cell, value)
}

func (r noUndo) Erase(cell, value int) {
	r.stale[cell] = sudoku.Digit(value)
	r.staleRules.Erase(cell, value)
}

func (r noUndo) Remember() search.Payload { return r.Detail() }

func (r noUndo) Recall(memory search.Payload) { copy(r.stale, memory.(staleDigits)) }

// solveTwice solves the puzzle, and returns a second solve that inherits its digits.
func solveTwice(b board.Sudoku) (board.Subject, error) {
	p := b.Position()
	first := search.New(sudoku.NewBacktracking(p))
	_, err := first.Solve(context.Background())
	stale := sudoku.New(p.Size).Board(first.State())
	rules := func() search.Rules { return newStaleRules(p, stale) }
	return staleBoard{Sudoku: b, rules: rules, inherited: staleDigits(stale), sentence: leftOver}, err
}

// noCheck is brute force that takes any full grid for a solution.
type noCheck struct{ search.ExplainingRules }

func (r noCheck) Choose() search.Choice {
	choice := r.ExplainingRules.Choose()
	if checkedFullGrid := choice.Checks > 0; checkedFullGrid {
		return search.Choice{Mode: search.Complete}
	}
	return choice
}
