package diagnose

import (
	"cmp"
	"context"
	"slices"

	"backtrack/engine"
	"backtrack/engine/sudoku"
)

// Mistakes are the cells whose entries stand between a player and a solution.
// Both lists are in reading order.
type Mistakes struct {
	// Wrong holds the entries that are in no solution.
	Wrong []int
	// Incompatible holds other entries that are each in some solution, but not
	// all in the same; without any one, the rest are. Only a puzzle with several
	// solutions can have them.
	Incompatible []int
}

// None reports whether the entries can be completed to a solution.
func (m Mistakes) None() bool { return len(m.Wrong)+len(m.Incompatible) == 0 }

// Check finds the mistakes among a player's entries, even those that clash with
// nothing. The grid's digits on the puzzle's givens are ignored. If the puzzle
// itself has no solution, the error is [ErrUnsolvable].
func Check(ctx context.Context, p sudoku.Puzzle, grid sudoku.Grid) (Mistakes, error) {
	played := sudoku.Puzzle{Size: p.Size, Givens: grid}
	if err := cmp.Or(p.Validate(), played.Validate()); err != nil {
		return Mistakes{}, err
	}
	entries := newClues(p, played)
	impossible := unsolvable(ctx, p, played)
	if stuck, err := impossible(entries); err != nil || !stuck {
		return Mistakes{}, err
	}
	var mistakes Mistakes
	var err error
	mistakes.Wrong, err = wrongEntries(ctx, p, played, entries)
	if err != nil {
		return Mistakes{}, err
	}
	entries = slices.DeleteFunc(entries, func(c clue) bool { return slices.Contains(mistakes.Wrong, c.index) })
	if stuck, err := impossible(entries); err != nil || !stuck {
		return mistakes, err
	}
	entries, _, err = suspects(ctx, p, played, entries)
	if err != nil {
		return Mistakes{}, err
	}
	entries, err = shrink(entries, impossible)
	mistakes.Incompatible, _ = indexes(entries)
	return mistakes, err
}

func wrongEntries(ctx context.Context, p, played sudoku.Puzzle, entries []clue) ([]int, error) {
	answer, err := sudoku.Solve(ctx, p)
	if err != nil || answer.Verdict == engine.None {
		return nil, cmp.Or(err, ErrUnsolvable)
	}
	var wrong []int
	known := []sudoku.Grid{answer.Solution}
	for _, entry := range entries {
		cell := entry.index
		agrees := func(solution sudoku.Grid) bool { return solution[cell] == played.Givens[cell] }
		if slices.ContainsFunc(known, agrees) {
			continue
		}
		var solution sudoku.Grid
		if answer.Verdict == engine.Multiple {
			solution, err = sudoku.First(ctx, with(p, played, []clue{entry}))
			if err != nil {
				return nil, err
			}
		}
		if solution == nil {
			wrong = append(wrong, cell)
		} else {
			known = append(known, solution)
		}
	}
	return wrong, nil
}
