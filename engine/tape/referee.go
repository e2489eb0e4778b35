package tape

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"backtrack/engine/search"
	"backtrack/engine/words"
)

// A referee judges a transcribed run. Many a step that looks wrong is only another
// style: a solver may place first and check afterwards, prune a candidate by looking
// ahead, or leave a digit that it never reads. So the referee first judges the
// answer, and blames such a step only if it explains what went wrong.
type referee struct {
	*transcriber
	complete bool // the answer rightly accounts for every solution
}

// judge returns the first fault, or nil. A fault with no step of its own has step 0.
func (r *referee) judge(ctx context.Context) (*Fault, error) {
	outcome, err := r.judgeAnswer(ctx)
	if err != nil {
		return nil, err
	}
	faults := []*Fault{r.changedGiven, r.missingCheck(), r.missingUndo(outcome), outcome}
	if outcome != nil && outcome.clash.in.Kind != "" {
		faults = append(faults, r.builtOn[outcome.clash.in.Kind])
	}
	faults = slices.DeleteFunc(faults, func(f *Fault) bool { return f == nil })
	if len(faults) == 0 {
		return nil, nil
	}
	return slices.MinFunc(faults, func(a, b *Fault) int {
		return cmp.Compare(cmp.Or(a.Step, math.MaxInt64), cmp.Or(b.Step, math.MaxInt64))
	}), nil
}

// missingCheck blames a Sudoku solver that recurses on clashes in one kind of unit
// and no other, even if it is lucky. One that checks only full grids has all kinds.
func (r *referee) missingCheck() *Fault {
	if r.queens || r.tape.Copies || !r.recursedOnOne || len(r.builtOn) != 1 {
		return nil
	}
	return slices.Collect(maps.Values(r.builtOn))[0]
}

// missingUndo blames the first stray, if the program takes strays for filled cells
// and either went wrong or has one in its solution.
func (r *referee) missingUndo(outcome *Fault) *Fault {
	if len(r.strays) == 0 || r.reusesStrays || r.tape.Ending != Returned {
		return nil
	}
	if outcome == nil && (r.complete || len(r.left) == 0 || r.queens) {
		return nil
	}
	return r.leftBehind(r.strays[0])
}

// boards returns those of the answer, or else the one that the writes left.
func (r *referee) boards() [][]int {
	if len(r.tape.Answer.Boards) > 0 {
		return r.tape.Answer.Boards
	}
	return [][]int{r.boardOf(append(slices.Collect(maps.Keys(r.left)), r.path...))}
}

func (r *referee) judgeAnswer(ctx context.Context) (*Fault, error) {
	if r.tape.Ending != Returned {
		return &Fault{Bug: Bug(r.tape.Ending.String()), Sentence: r.tape.Message}, nil
	}
	answer := r.tape.Answer
	board := r.boards()[0]
	full := len(movesOf(board)) >= r.cells
	denies := answer.Claim == Unsolvable || answer.Claim == Silent && !full ||
		answer.Claim == Listed && len(answer.Boards) == 0 || answer.Claim == Counted && answer.Count == 0
	if found, clashes := r.clashAmong(r.givens); clashes && !denies {
		return faultf(UncheckedGivens, []search.Move{found.move, found.earlier},
			"The program finds a solution, but the %s is given although %s.", r.name(found.move), r.why(found)), nil
	}
	switch {
	case r.queens && answer.Claim == Silent && len(r.reached) > 0:
		return nil, nil // it may have drawn its solutions in any way
	case denies:
		return r.judgeDenial(ctx)
	case answer.Claim == Counted:
		return r.judgeCount(ctx, answer.Count)
	case answer.Claim == Listed:
		return r.judgeList(ctx)
	case r.queens && len(answer.Boards) == 0 && len(r.reached) > 0:
		return nil, nil
	}
	return r.judgeBoard(board), nil
}

func (r *referee) judgeBoard(board []int) *Fault {
	fault := r.flaw(board)
	if fault != nil && len(r.reached) > 0 {
		return r.solutionLost()
	}
	return fault
}

// solutionLost blames the step after the first solution.
func (r *referee) solutionLost() *Fault {
	solved := slices.IndexFunc(r.steps, func(s step) bool { return s.kind == search.Solved })
	if solved == len(r.steps)-1 {
		return faultf(SolutionLost, nil, "The board is solved, but the program does not give that as its answer.")
	}
	return faultf(SolutionLost, nil,
		"The board was solved, but the program takes it apart again, and its answer is not that solution.",
	).at(int64(solved) + 2)
}

// judgeDenial judges a program that has no solution to show.
func (r *referee) judgeDenial(ctx context.Context) (*Fault, error) {
	if len(r.reached) > 0 {
		return r.solutionLost(), nil
	}
	fault, err := r.missedSolution(ctx)
	r.complete = fault == nil
	return fault, err
}

func (r *referee) judgeList(ctx context.Context) (*Fault, error) {
	boards := r.tape.Answer.Boards
	listed := map[string]bool{}
	for _, board := range boards {
		if r.flaw(board) != nil {
			return r.judgeListed(board), nil
		}
		listed[keyOf(board)] = true
	}
	switch {
	case len(listed) < len(boards):
		return faultf(WrongCount, nil, "The program lists the same solution more than once."), nil
	case len(boards) >= MaxBoards:
		return nil, nil // the rest were not kept
	case len(boards) == 1 && len(r.reached) <= 1 && len(r.path) > 0:
		return nil, nil // it stopped at the first
	}
	return r.judgeCount(ctx, int64(len(boards)))
}

// judgeListed explains a wrong board in a list, in which others may be right.
func (r *referee) judgeListed(board []int) *Fault {
	if fault := r.flaw(board); r.builtOn[fault.clash.in.Kind] != nil {
		return fault
	}
	if slices.ContainsFunc(r.tape.Answer.Boards, func(other []int) bool { return r.reached[keyOf(other)] }) {
		return faultf(WrongCount, nil, "Besides solutions, the program's list holds something that is not one.")
	}
	return r.judgeBoard(board)
}

func (r *referee) judgeCount(ctx context.Context, claimed int64) (*Fault, error) {
	actual, err := r.tape.Puzzle.Count(ctx, min(max(claimed, 0), math.MaxInt64-1)+1)
	if err != nil || actual == claimed {
		r.complete = true
		return nil, err
	}
	said := words.Of(claimed, "solution")
	if actual < claimed {
		for _, kind := range []search.ConstraintKind{search.Diagonal, search.Box, search.Column, search.Row} {
			if fault := r.builtOn[kind]; fault != nil {
				return fault, nil
			}
		}
		return faultf(WrongCount, nil, "The program finds %s, but the puzzle has %s.", said, words.Count(actual)), nil
	}
	fault, err := r.missedSolution(ctx)
	if fault == nil || len(r.steps) == 0 {
		fault = faultf(WrongCount, nil, "The program finds %s, but the puzzle has more.", said)
	}
	return fault, err
}
