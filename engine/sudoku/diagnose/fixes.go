package diagnose

import (
	"context"

	"backtrack/engine"
	"backtrack/engine/sudoku"
	"backtrack/engine/sudoku/technique"
)

// Fixes calls found with every single change that leaves exactly one solution:
// a given altered or removed, or a cage's sum altered. The likeliest typing
// mistakes come first. A puzzle that has one solution already has no fixes.
func Fixes(ctx context.Context, p sudoku.Puzzle, found func(Fix)) error {
	if err := p.Validate(); err != nil {
		return err
	}
	// A fix must break every conflict, so the clues of any one will do.
	clues, refuted, err := suspects(ctx, p.Blank(), p, cluesOf(p))
	if err != nil {
		return err
	}
	if !refuted {
		if answer, err := sudoku.Solve(ctx, p); err != nil || answer.Verdict == engine.Unique {
			return err
		}
	}
	// Without the mistyped clue, reasoning tends to solve the puzzle. Ruling out
	// the others can take a long search, so they wait.
	var others []clue
	for _, c := range clues {
		if c.listed && p.Clues[c.index].Kind != sudoku.Cage {
			continue // its value is not a sum
		}
		hardest, err := technique.RateWithin(ctx, fixOf(p, c, 0).Apply(p), technique.Medium)
		if hardest == technique.Guess {
			others = append(others, c)
		} else {
			err = fixesOf(ctx, p, c, found)
		}
		if err != nil {
			return err
		}
	}
	for _, c := range others {
		if err := fixesOf(ctx, p, c, found); err != nil {
			return err
		}
	}
	return nil
}

// FewFixesToTry reports whether [Fixes] is quick for a puzzle with several solutions.
// With no conflict to narrow them, the changes to try on a large grid are thousands.
func FewFixesToTry(p sudoku.Puzzle) bool { return p.Size <= sudoku.Classic }

// fixesOf finds the fixes that change one clue. The puzzle without that clue's
// value often settles them all at once.
func fixesOf(ctx context.Context, p sudoku.Puzzle, c clue, found func(Fix)) error {
	blank := fixOf(p, c, 0)
	answer, err := sudoku.Solve(ctx, blank.Apply(p))
	if err != nil || answer.Verdict == engine.None {
		return err
	}
	if answer.Verdict == engine.Unique {
		found(fixOf(p, c, valueIn(p, c, answer.Solution)))
		if !c.listed {
			found(blank)
		}
		return nil
	}
	least, most := 1, int(p.Size)
	if c.listed {
		least, most = p.Size.Digits().SumRange(len(p.Clues[c.index].Cells))
	}
	for value := least; value <= most; value++ {
		fix := fixOf(p, c, value)
		if fix.To == fix.From {
			continue
		}
		answer, err = sudoku.Solve(ctx, fix.Apply(p))
		if err != nil {
			return err
		} else if answer.Verdict == engine.Unique {
			found(fix)
		}
	}
	return nil
}

// valueIn returns the digit or sum that a solution puts where a clue stands.
func valueIn(p sudoku.Puzzle, c clue, solution sudoku.Grid) int {
	if !c.listed {
		return int(solution[c.index])
	}
	sum := 0
	for _, cell := range p.Clues[c.index].Cells {
		sum += int(solution[cell])
	}
	return sum
}
