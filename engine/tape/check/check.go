// Package check runs somebody's own solver on a few puzzles that expose the classic
// bugs, and names the first that shows.
package check

import (
	"cmp"
	"context"
	"time"

	"backtrack/engine/document"
	"backtrack/engine/tape"
	"backtrack/engine/tape/program"
)

// DefaultTimeout is how long a program may take on each puzzle.
const DefaultTimeout = 10 * time.Second

// A Report is what came of checking a program.
type Report struct {
	Passed []Case
	// Failure ends the check, so later cases were not run. It is nil if the program is right.
	Failure *Finding
	Remarks []Finding
}

// A Finding is a fault, and the puzzle that shows it.
type Finding struct {
	tape.Fault
	Case Case
	// Puzzle is the case's, or a smaller one that shows the same bug.
	Puzzle document.Document
}

// Run checks a program on the cases in turn, loading it once. An error says why it
// cannot be run at all, or is the context's.
func Run(ctx context.Context, command program.Command, cases []Case) (Report, error) {
	command.Timeout = cmp.Or(command.Timeout, DefaultTimeout)
	loaded, err := program.Load(command)
	if err != nil {
		return Report{}, err
	}
	defer loaded.Close()
	var report Report
	for i, c := range cases {
		fault, err := faultOf(ctx, loaded, c.Puzzle)
		switch {
		case err != nil:
			return report, err
		case fault == nil:
			report.Passed = append(report.Passed, c)
		case c.Optional:
			report.Remarks = append(report.Remarks, Finding{*fault, c, c.Puzzle})
		default:
			report.Failure = &Finding{*fault, c, c.Puzzle}
			return report, report.Failure.diagnose(ctx, command, i > 0)
		}
	}
	return report, nil
}

// diagnose tells a bug of the search from one that needs an earlier call, and looks
// for a smaller puzzle that shows it.
func (f *Finding) diagnose(ctx context.Context, command program.Command, calledBefore bool) error {
	// A slow program may pass a second try by luck, which shows nothing about its state.
	if calledBefore && command.IsPython() && f.Bug != tape.TimeOut {
		fresh, err := freshFault(ctx, command, f.Puzzle)
		if err != nil {
			return err
		}
		if fresh == nil {
			f.Bug = tape.KeptState
			f.Sentence = "The program is right about this puzzle in a first call, but not after another puzzle. " +
				f.Sentence
			return nil
		}
		f.Fault = *fresh
	}
	if f.Bug == tape.TimeOut || f.Bug == tape.Flood || !f.Puzzle.Plain() {
		return nil
	}
	return f.shrink(ctx, command)
}

// freshFault is faultOf in a process of its own.
func freshFault(ctx context.Context, command program.Command, puzzle document.Document) (*tape.Fault, error) {
	loaded, err := program.Load(command)
	if err != nil {
		return nil, err
	}
	defer loaded.Close()
	return faultOf(ctx, loaded, puzzle)
}

func faultOf(ctx context.Context, loaded *program.Program, puzzle document.Document) (*tape.Fault, error) {
	recording, err := loaded.Run(ctx, puzzle)
	if err != nil {
		return nil, err
	}
	replay, err := recording.Replay(ctx)
	if err != nil {
		return nil, err
	}
	return replay.Fault, nil
}
