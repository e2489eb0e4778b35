package tape

import (
	"fmt"

	"backtrack/engine/search"
	"backtrack/engine/words"
)

// A Fault is a wrong step.
type Fault struct {
	Bug      Bug
	Step     int64 // the step to go to, as in [search.Counters]
	Line     int   // of the source, from 1, or 0
	Sentence string

	blamed []search.Move // to mark on the board
	clash  clash
}

// String returns the sentence, after the step and the line.
func (f *Fault) String() string {
	if f.Line == 0 {
		return fmt.Sprintf("Step %s: %s", words.Count(f.Step), f.Sentence)
	}
	return fmt.Sprintf("Step %s, line %d: %s", words.Count(f.Step), f.Line, f.Sentence)
}

func (f *Fault) at(step int64) *Fault {
	f.Step = step
	return f
}

// A Bug is a sort of fault, named as reports name it.
type Bug string

// The bugs.
const (
	BrokenRow        Bug = "broken-row"
	BrokenColumn     Bug = "broken-column"
	BrokenBox        Bug = "broken-box"
	BrokenDiagonal   Bug = "broken-diagonal"
	OutOfRange       Bug = "out-of-range"
	GivenOverwritten Bug = "given-overwritten"
	LeftBehind       Bug = "missing-undo"
	NeverTried       Bug = "candidate-never-tried"
	Unfinished       Bug = "unfinished"
	SolutionLost     Bug = "solution-lost"
	WrongCount       Bug = "wrong-count"
	KeptState        Bug = "state-kept-between-calls"
	Crash            Bug = "crash"
	TimeOut          Bug = "time-out"
	Flood            Bug = "flood"
	// UncheckedGivens is only a remark: most exercises promise givens that do not clash.
	UncheckedGivens Bug = "givens-not-validated"
)

// Advice says in a sentence or two where to look for the bug.
func (b Bug) Advice() string {
	return map[Bug]string{
		BrokenRow:      "The check of the row is missing, or does not cover the whole row.",
		BrokenColumn:   "The check of the column is missing, or does not cover the whole column.",
		BrokenBox:      "The check of the box is missing, or looks at the wrong cells. A box starts at row // 3 * 3.",
		BrokenDiagonal: "The check of a diagonal is missing or stops short. There are two: row + col and row - col.",
		OutOfRange:     "The loop over the candidates runs too far.",
		GivenOverwritten: "The solver writes in a cell that was not empty. " +
			"Skip the givens, both when placing and when erasing.",
		LeftBehind: "The undo is missing. When a guess fails, erase it and all that followed from it.",
		NeverTried: "A candidate is skipped. Look at the range of the loop, at a return inside it, " +
			"at a check that is too strict, and at sets that are not restored after a guess fails.",
		Unfinished: "Success is reported too soon. Look at the base case, and at what a dead end returns.",
		SolutionLost: "The solution is undone after it is found. " +
			"Stop when the recursive call succeeds, or keep a copy.",
		WrongCount: "Solutions are counted twice or not at all. Look at the base case.",
		KeptState: "Something outlives the first call: a global, a class attribute or a mutable default argument. " +
			"Make it afresh in each call.",
		Crash: "The program stopped with an error.",
		TimeOut: "The program does not finish. " +
			"Look for a loop that makes no progress, or a check that comes too late.",
		Flood:           "The program writes or prints without end. Look for a loop that makes no progress.",
		UncheckedGivens: "The givens are not checked against each other. Test them once, before the search.",
	}[b]
}

func faultf(bug Bug, blamed []search.Move, format string, args ...any) *Fault {
	return &Fault{Bug: bug, Sentence: fmt.Sprintf(format, args...), blamed: blamed}
}

func (r rules) brokenRule(c clash) *Fault {
	fault := faultf(Bug("broken-"+c.in.Kind), []search.Move{c.move, c.earlier},
		"The program keeps the %s, although %s.", r.name(c.move), r.why(c))
	fault.clash = c
	return fault
}

// why returns the clause that says what a move clashes with.
func (r rules) why(c clash) string {
	if r.queens {
		return fmt.Sprintf("the %s is in the same %s", r.name(c.earlier), c.in.Kind)
	}
	return fmt.Sprintf("%s %d already has the %s", c.in.Kind, c.in.Number, r.name(c.earlier))
}

func (r rules) givenErased(given search.Move) *Fault {
	return faultf(GivenOverwritten, []search.Move{given}, "The program erases the %s, which is a given.", r.name(given))
}

func (r rules) givenOverwritten(move search.Move) *Fault {
	given := search.Move{Cell: move.Cell, Value: r.given[move.Cell]}
	return faultf(GivenOverwritten, []search.Move{given},
		"The program overwrites a given: it puts %s in place of the %s.", r.some(move), r.name(given))
}

func (r rules) leftBehind(s stray) *Fault {
	return faultf(LeftBehind, []search.Move{s.Move},
		"The program backs up to an earlier guess, but leaves the %s behind on the board.", r.name(s.Move)).at(s.from)
}

// flaw returns what keeps a board from being a solution, or nil.
func (r rules) flaw(board []int) *Fault {
	if len(board) > r.cells {
		return faultf(OutOfRange, nil, "The answer has %d values, and the board has room for %d.", len(board), r.cells)
	}
	moves := movesOf(board)
	for _, move := range moves {
		if !r.onBoard(move) {
			return faultf(OutOfRange, nil, "The answer has %s, but only 1 to %d will do.", r.some(move), r.side)
		}
		if given := r.given[move.Cell]; given != 0 && given != move.Value {
			return r.givenOverwritten(move)
		}
	}
	if found, clashes := r.clashAmong(moves); clashes {
		return r.brokenRule(found)
	}
	if empty := r.cells - len(moves); empty > 0 {
		noun := "empty cell"
		if r.queens {
			noun = "empty row"
		}
		return faultf(Unfinished, nil, "The program claims success, but its board still has %s.", words.Of(empty, noun))
	}
	return nil
}
