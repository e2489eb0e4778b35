package collection

import (
	"bufio"
	"errors"
	"io"
	"sync/atomic"

	"backtrack/engine"
	"backtrack/engine/document"
	"backtrack/engine/document/result"
	"backtrack/engine/sudoku"
)

// Answers are what is known so far about a list's puzzles. They may be read while
// [Answers.Solve] fills them in.
type Answers struct {
	list    *List
	answers []answer
}

// An answer's Answer is written once, before known is set.
type answer struct {
	known atomic.Bool
	document.Answer
}

// NewAnswers returns answers of which none is known.
func NewAnswers(l *List) *Answers { return &Answers{list: l, answers: make([]answer, l.Len())} }

func (a *Answers) set(index int, found document.Answer) {
	answer := &a.answers[index]
	answer.Answer = found
	answer.known.Store(true)
}

// Verdict returns a puzzle's verdict, if it is known.
func (a *Answers) Verdict(index int) (verdict engine.Verdict, known bool) {
	if answer := &a.answers[index]; answer.known.Load() {
		return answer.Verdict, true
	}
	return engine.None, false
}

// A Tally counts puzzles by verdict.
type Tally [engine.Multiple + 1]int

// Known returns the number of puzzles counted.
func (t Tally) Known() int { return t[engine.None] + t[engine.Unique] + t[engine.Multiple] }

// Tally counts the known verdicts from one index up to another.
func (a *Answers) Tally(from, to int) (tally Tally) {
	for i := from; i < to; i++ {
		if verdict, known := a.Verdict(i); known {
			tally[verdict]++
		}
	}
	return tally
}

// Write writes what "backtrack solve" prints for the list's text: a line for each
// puzzle, readable or not. Every answer must be known.
func (a *Answers) Write(w io.Writer) error {
	out := bufio.NewWriter(w)
	faults := a.list.Faults
	line := func(s document.Solution, outcome result.Outcome) {
		_, _ = out.Write(result.AppendLine(out.AvailableBuffer(), s, outcome)) // Flush repeats any error
	}
	for i := 0; ; i++ {
		for ; len(faults) > 0 && faults[0].Before == i; faults = faults[1:] {
			line(document.Solution{}, result.Invalid)
		}
		if i == len(a.answers) {
			return out.Flush()
		}
		verdict, known := a.Verdict(i)
		if !known {
			return errors.New("the list is not solved yet")
		}
		if a.list.Remark(i).NeedsRule {
			line(document.Solution{}, result.Invalid)
			continue
		}
		line(a.answers[i].Solution, result.OutcomeOf(verdict, sudoku.Prove))
	}
}
