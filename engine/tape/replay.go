package tape

import (
	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/search"
)

// A Replay is a tape made ready to watch. It never changes, so goroutines may share it.
type Replay struct {
	Tape *Tape
	// Fault is the first thing that the referee found wrong, or nil.
	Fault *Fault

	steps []step
}

// A Fault is a wrong step.
type Fault struct {
	Bug      Bug
	Step     int64 // the step to go to, as in [search.Counters]
	Line     int   // of the source, from 1, or 0
	Sentence string
}

// A Bug is a sort of fault, named as reports name it.
type Bug string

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

// Steps returns the number of the last step.
func (r *Replay) Steps() int64 { return int64(len(r.steps)) }

// Stack returns the calls that were in progress at a step.
func (r *Replay) Stack(step int64) Stack {
	if step < 1 || step > r.Steps() {
		return 0
	}
	return r.steps[step-1].stack
}

// Line returns the line of the source that made a step, from 1, or 0.
func (r *Replay) Line(step int64) int {
	if step == r.Steps() && r.Tape.Line > 0 {
		return r.Tape.Line
	}
	return r.Tape.LineOf(r.Stack(step))
}
