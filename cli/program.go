package cli

import (
	"context"
	"errors"
	"time"

	"backtrack/engine"
	"backtrack/engine/board"
	"backtrack/engine/document"
	"backtrack/engine/tape"
	"backtrack/engine/tape/program"
)

// runFlags say how to run the user's own solver.
type runFlags struct {
	Entry   string         `placeholder:"NAME" help:"The Python function, or Class.method, to call (default: it is found)."`
	Timeout *time.Duration `placeholder:"TIME" help:"Stop the program after this long on one puzzle (default: 15s; in check, 10s)."`
}

func (f runFlags) command(path string) (program.Command, error) {
	if f.Timeout != nil && *f.Timeout <= 0 {
		return program.Command{}, errors.New("--timeout must be more than 0")
	}
	return program.Command{Path: path, Entry: f.Entry, Timeout: valueOr(f.Timeout, 0)}, nil
}

// watchFlags choose a strategy, or the user's own solver in its place.
type watchFlags struct {
	strategyFlags
	Program *string `placeholder:"PROGRAM" help:"Watch your own solver in place of a strategy."`
	runFlags

	replay *tape.Replay // once the program has run
}

func (f *watchFlags) resolve() error {
	if err := f.strategyFlags.resolve(); err != nil {
		return err
	}
	switch {
	case f.Program == nil && f.runFlags != runFlags{}:
		return errors.New("--entry and --timeout apply only to --program")
	case f.Program != nil && f.Strategy != nil:
		return errors.New("--program cannot be used with a strategy")
	case f.Program != nil:
		f.Strategy = new(engine.Program)
	}
	return nil
}

// subject returns the puzzle to watch. It runs the program, if one was named.
func (f *watchFlags) subject(ctx context.Context, doc document.Document) (board.Subject, error) {
	if f.Program == nil {
		return doc.Unplayed().Subject(document.Solution{}), nil
	}
	command, err := f.command(*f.Program)
	if err != nil {
		return nil, err
	}
	recording, err := program.Run(ctx, command, doc)
	if err != nil {
		return nil, err
	}
	f.replay, err = recording.Replay(ctx)
	if err != nil {
		return nil, err
	}
	return f.replay.Subject(), nil
}

// judgeProgram says what the referee found, and sets the status by it.
func (s *session) judgeProgram(replay *tape.Replay) {
	if replay.Fault == nil {
		if !replay.Solves() {
			s.raise(noSolution)
		}
		return
	}
	s.note(replay.Tape.Name + ": " + replay.Fault.String())
	if last := replay.Tape.Message; last != "" && last != replay.Fault.Sentence {
		s.note(last)
	}
	s.raise(wrongProgram)
}
