package diagnose

import (
	"context"
	"slices"

	"backtrack/engine"
	"backtrack/engine/sudoku"
	"backtrack/engine/sudoku/technique"
)

// sampleSize is how many solutions stand for all of them when that saves searches.
const sampleSize = 64

// Additions returns a small set of givens, in reading order, that together leave
// exactly one solution. It is empty for a puzzle that has one already, and the
// error is [ErrUnsolvable] for a puzzle with none.
//
// None of them can be spared, with one exception: above 9×9 and past
// [MaxSolutions], where proving that can take hours, none can be spared by a
// player who uses medium techniques.
func Additions(ctx context.Context, p sudoku.Puzzle) ([]Fix, error) { return AdditionsFor(ctx, p, nil) }

// AdditionsFor is [Additions] that leave the given one of the puzzle's solutions,
// or any if it is nil.
func AdditionsFor(ctx context.Context, p sudoku.Puzzle, solution sudoku.Grid) ([]Fix, error) {
	solutions, more, err := List(ctx, p)
	if err != nil {
		return nil, err
	}
	if len(solutions) == 0 {
		return nil, ErrUnsolvable
	}
	target := sudoku.Puzzle{Size: p.Size, Givens: solution}
	if solution == nil {
		target.Givens = solutions[0]
	}
	added := newClues(p, target)
	enough := func(clues []clue) (bool, error) {
		answer, err := sudoku.Solve(ctx, with(p, target, clues))
		return answer.Verdict == engine.Unique, err
	}
	if more && p.Size > sudoku.Classic {
		enough = func(clues []clue) (bool, error) {
			hardest, err := technique.RateWithin(ctx, with(p, target, clues), technique.Medium)
			return hardest != technique.Guess, err
		}
	} else if solution == nil {
		added, target.Givens, err = narrow(ctx, p, solutions)
		if err != nil {
			return nil, err
		}
	}
	added, err = shrink(added, enough)
	if err != nil {
		return nil, err
	}
	var fixes []Fix
	cells, _ := indexes(added)
	for _, cell := range cells {
		fixes = append(fixes, fixOf(p, clue{index: cell}, int(target.Givens[cell])))
	}
	return fixes, nil
}

// newClues returns the givens of source in the cells that p leaves empty.
func newClues(p, source sudoku.Puzzle) []clue {
	return slices.DeleteFunc(cluesOf(source), func(c clue) bool { return p.Givens[c.index] != sudoku.Empty })
}

// narrow adds the given that fewest of a sample of solutions share, over and
// over, until one solution is left.
func narrow(
	ctx context.Context, p sudoku.Puzzle, sample []sudoku.Grid,
) (added []clue, solution sudoku.Grid, err error) {
	p.Givens = slices.Clone(p.Givens)
	for len(sample) > 1 {
		cell, d := rarest(sample)
		p.Givens[cell], added = d, append(added, clue{index: cell})
		sample, _, err = list(ctx, p, sampleSize)
		if err != nil {
			return nil, nil, err
		}
	}
	return added, sample[0], nil
}

// rarest returns the placement that occurs least often in several solutions.
func rarest(solutions []sudoku.Grid) (cell int, d sudoku.Digit) {
	fewest := len(solutions)
	for c := range solutions[0] {
		var counts [sudoku.MaxSize + 1]int
		for _, solution := range solutions {
			counts[solution[c]]++
		}
		for digit, count := range counts {
			if 0 < count && count < fewest {
				cell = c
				d = sudoku.Digit(digit)
				fewest = count
			}
		}
	}
	return cell, d
}
