package tape

import (
	"cmp"
	"context"
	"errors"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/document"
	"backtrack/engine/search"
)

// A Replay is a tape made ready to watch. It never changes, so goroutines may share it.
type Replay struct {
	Tape *Tape
	// Fault is the first thing that the referee found wrong, or nil.
	Fault *Fault

	rules  rules
	steps  []step
	strays []stray
	solves bool
	err    error // of the last step
}

// ErrEnded ends a replay that does not show that nothing was left to try.
var ErrEnded = errors.New("the program has ended")

// Replay turns the writes into steps and referees them. It may solve the puzzle, so
// it is no work for the UI thread.
func (t *Tape) Replay(ctx context.Context) (*Replay, error) {
	rules, err := rulesOf(t.Puzzle)
	if err != nil {
		return nil, err
	}
	run, err := transcribe(ctx, t, rules)
	if err != nil {
		return nil, err
	}
	judge := referee{transcriber: run}
	fault, err := judge.judge(ctx)
	if err != nil {
		return nil, err
	}
	if board := judge.boards()[0]; fault == nil && len(run.reached) == 0 && rules.flaw(board) == nil {
		run.arrive(board)
	}
	run.add(search.Exhausted, search.Move{}, 0, written)
	r := &Replay{Tape: t, Fault: fault, rules: rules, steps: run.steps}
	r.solves = len(run.reached) > 0 || t.Answer.Count > 0
	if fault != nil || !judge.complete || t.Answer.Count > int64(len(run.reached)) ||
		t.Answer.Claim == Listed && len(t.Answer.Boards) > len(run.reached) {
		r.err = ErrEnded
	}
	if fault != nil {
		fault.Step = cmp.Or(fault.Step, r.Steps())
		fault.Line = r.Line(fault.Step)
		if fault.Bug == LeftBehind {
			r.strays = run.strays
		}
	}
	return r, nil
}

func (t *Tape) subject() board.Subject { return t.Puzzle.Subject(document.Solution{}) }

// Subject returns the tape's puzzle, offering the strategy [engine.Program].
func (r *Replay) Subject() board.Subject { return r.Attach(r.Tape.subject()) }

// Attach returns a subject of the tape's puzzle that also offers [engine.Program].
// It keeps its type.
func (r *Replay) Attach(subject board.Subject) board.Subject {
	switch s := subject.(type) {
	case board.Sudoku:
		s.Recording = r
		return s
	case board.Queens:
		s.Recording = r
		return s
	}
	return subject
}

// Of returns the replay that a subject offers, or nil.
func Of(subject board.Subject) *Replay {
	var replay *Replay
	switch s := subject.(type) {
	case board.Sudoku:
		replay, _ = s.Recording.(*Replay)
	case board.Queens:
		replay, _ = s.Recording.(*Replay)
	}
	return replay
}

// Offer implements [board.Recording].
func (r *Replay) Offer() engine.Offer {
	return engine.Offer{
		Strategy: engine.Program,
		About:    "Each write that " + r.Tape.Name + " made to its board.",
		Start:    func() search.Searcher { return &searcher{replay: r} },
	}
}

// Solves reports whether the program reached a solution, or counted some.
func (r *Replay) Solves() bool { return r.solves }

// Steps returns the number of the last step.
func (r *Replay) Steps() int64 { return int64(len(r.steps)) }

// Stack returns the calls that were in progress at a step.
func (r *Replay) Stack(step int64) Stack {
	if step < 1 || step > r.Steps() {
		return 0
	}
	return r.steps[step-1].stack
}

// Line returns the line of the source that made a step, from 1, or 0. The end of
// a run is where the program stopped, if that is known, or else at its last write.
func (r *Replay) Line(step int64) int {
	if step == r.Steps() {
		return cmp.Or(r.Tape.Line, r.Tape.LineOf(r.Stack(step-1)))
	}
	return r.Tape.LineOf(r.Stack(step))
}
