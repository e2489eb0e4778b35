package tape

import (
	"context"

	"backtrack/engine/board"
	"backtrack/engine/document"
	"backtrack/engine/search"
	"backtrack/engine/words"
)

// A step is a write, or the end of the run, as a searcher reports it.
type step struct {
	cell, value int32
	stack       Stack
	kind        search.Kind
}

// Replay turns the writes into steps and referees them. It may solve the puzzle, so
// it is no work for the UI thread. Its only error is the context's.
func (t *Tape) Replay(ctx context.Context) (*Replay, error) {
	r := &Replay{Tape: t}
	held := map[int32]int32{}
	for _, write := range t.Writes {
		if old := held[write.Cell]; old != 0 {
			r.steps = append(r.steps, step{write.Cell, old, write.Stack, search.Erase})
			held[write.Cell] = 0
		}
		if !write.Erase {
			r.steps = append(r.steps, step{write.Cell, write.Value, write.Stack, search.Place})
			held[write.Cell] = write.Value
		}
	}
	r.steps = append(r.steps, step{kind: search.Exhausted})
	return r, ctx.Err()
}

func (t *Tape) subject() board.Subject { return t.Puzzle.Subject(document.Solution{}) }

// Tell implements [board.Recording].
func (r *Replay) Tell(state search.State) string { return words.Step(r.Tape.subject(), state) }
